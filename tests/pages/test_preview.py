"""The light motion, decoded by the page's own code, against the source files."""

import json

import numpy as np
import pytest

from motion_atlas import read_clip
from pixels import VIEWS

JOINT_POSITIONS = """async ([index, times]) => {
  const [{ Matrix4 }, { loadAtlas }, { loadPack }, { Motion }] = await Promise.all(
    ["three", "./js/data.js", "./js/pack.js", "./js/render/motion.js"].map((name) => import(name)));
  const dance = (await loadAtlas()).dances[index];
  const motion = new Motion({ ...(await loadPack(dance.avatar)), ...(await loadPack(dance.motion)) });
  return JSON.stringify(times.map((time) => {
    motion.pose(time, new Matrix4());
    return motion.joints.map((joint) => joint.elements.slice(12, 15));
  }));
}"""


@pytest.mark.parametrize("collection", ["demo", "standard"])
def test_joints_stay_within_two_percent_of_body_height(request, show, collection):
    project = request.getfixturevalue(collection)
    page = show(project, VIEWS[1])
    for index, movement in enumerate(project.movements.values()):
        times = np.linspace(0, movement["metrics"]["duration_seconds"], 151)
        clip = read_clip(
            project.folder / movement["glb"], movement["animation_name"], times=times + movement["start_seconds"]
        )
        drawn = json.loads(page.evaluate(JOINT_POSITIONS, [index, times.tolist()]))
        worst = np.linalg.norm(drawn - clip.world_position, axis=-1).max(axis=1)
        height = 2.6 * movement["skeleton"]["head_to_hips_distance"]
        assert np.quantile(worst, 0.99) < 0.02 * height, movement["id"]
