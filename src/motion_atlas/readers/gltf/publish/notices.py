"""Who made a file and on what terms, from each place where exporters write that."""

from motion_atlas.readers.gltf.publish.output import Json, Output, filled, pick

_CREDIT = ("author", "copyright", "license", "licence")
_VRM_TERMS = {
    "VRM": (
        "title author allowedUserName violentUssageName sexualUssageName commercialUssageName otherPermissionUrl "
        "licenseName otherLicenseUrl"
    ),
    "VRMC_vrm": (
        "name authors copyrightInformation thirdPartyLicenses licenseUrl avatarPermission allowExcessivelyViolentUsage "
        "allowExcessivelySexualUsage commercialUsage allowPoliticalOrReligiousUsage allowAntisocialOrHateUsage "
        "creditNotation allowRedistribution modification otherLicenseUrl"
    ),
}
_XMP_EXTENSIONS = ("KHR_xmp_json_ld", "KHR_xmp")
_XMP_RIGHTS = ("@context", "dc:creator", "dc:rights", "xmpRights:", "cc:", "model3d:spdxLicense")


def copy_notices(source: Json, output: Output) -> None:
    """Write the copy's `asset`, and the rights in its XMP packets."""
    asset, extensions = source.get("asset", {}), source.get("extensions", {})
    extras = asset["extras"] if isinstance(asset.get("extras"), dict) else {}
    credit = pick(extras, *(key for key in extras if key.lower() in _CREDIT))
    # Sketchfab's licences ask for the work's title and address too. Elsewhere, a source may be a path.
    if credit and str(extras.get("source")).startswith(("https://", "http://")):
        credit |= pick(extras, "title", "source")
    # The copy is no VRM avatar, so it cannot keep those extensions themselves.
    for name, vrm in pick(extensions, *_VRM_TERMS).items():
        credit[name] = pick(vrm.get("meta", {}), *_VRM_TERMS[name].split())
    copy: Json = {"version": "2.0"} | pick(asset, "copyright") | filled(extras=credit)
    output.json["asset"] = copy

    for name, xmp in pick(extensions, *_XMP_EXTENSIONS).items():
        packets = [pick(each, *(key for key in each if key.startswith(_XMP_RIGHTS))) for each in xmp.get("packets", [])]
        output.json.setdefault("extensions", {})[name] = pick(xmp, "@context") | {"packets": packets}
        if link := asset.get("extensions", {}).get(name):
            copy.setdefault("extensions", {})[name] = pick(link, "packet")
        output.declare(name)
