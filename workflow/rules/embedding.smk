# Takes: the distance matrix, the clips' records and the labels.
# Makes: the two UMAP fits, the tree with its support, and the collection's description with the audit.

from motion_atlas.atlas.tree.replicates import replicate_count, replicates_at_once
from runtime.kept import kept_map

with stop_on_error():
    KEPT_MAP = kept_map(plan)

# A tree that is being built holds the matrix, and half of it again in double precision.
TREES_AT_ONCE = min(replicate_count(settings, len(plan.clips)), replicates_at_once(len(plan.clips)), THREADS)


rule umap:
    input:
        declarable(*filter(None, [KEPT_MAP["keep_map"]])),
        matrix=rules.distance_matrix.output.matrix,
    output:
        coordinates="results/work/umap.npz",
    log:
        "results/logs/umap.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.05),
    params:
        steps.params(
            "umap",
            "embedding_dimensions",
            "embedding_min_dist",
            "same_motion_ratio",
            "seed",
            "umap_neighbors",
            "map_min_dist",
            "map_clip_percent",
            **KEPT_MAP,
        ),
    run:
        steps.run(input, output, params, log, conda_env)


rule linkage:
    input:
        matrix=rules.distance_matrix.output.matrix,
    output:
        merges="results/work/merges.npy",
    log:
        "results/logs/linkage.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(matrices=1),
    params:
        steps.params("linkage", "linkage"),
    run:
        steps.run(input, output, params, log, conda_env)


rule bootstrap:
    input:
        model=rules.distance_matrix.output.model,
        features=rules.features.output.features,
        wide=rules.features.output.wide,
        merges=rules.linkage.output.merges,
    output:
        support="results/work/support.json",
    log:
        "results/logs/bootstrap.log",
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=memory(matrices=2 * TREES_AT_ONCE, per_clip=0.16 if TREES_AT_ONCE else 0),
    params:
        steps.params("bootstrap", "bootstrap", "bootstrap_seed", "linkage"),
    run:
        steps.run(input, output, params, log, conda_env, threads=threads)


rule describe:
    input:
        # A failed job loses the record of its params, so only a chunk's absence shows that the matrix is stale.
        rules.distance_matrix.input.chunks,
        records=RECORDS,
        labels=rules.labels.output.table,
        method=rules.features.output.method,
        model=rules.distance_matrix.output.model,
        matrix=rules.distance_matrix.output.matrix,
        coordinates=rules.umap.output.coordinates,
        merges=rules.linkage.output.merges,
        support=rules.bootstrap.output.support,
        moments=rules.moments.output.moments,
    output:
        embedding="results/work/embedding.json",
        ids_and_settings="results/work/index.json",
    log:
        "results/logs/describe.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.06),
    params:
        steps.params("describe", settings=plan.recorded_settings, collection=plan.identity, remarks=plan.remarks),
    run:
        steps.run(input, output, params, log, conda_env)
