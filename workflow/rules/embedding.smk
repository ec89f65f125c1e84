# Takes: the distance matrix, the clips' records and the labels.
# Makes: the two UMAP fits, the tree, and results/embedding.json with the audit.


rule umap:
    input:
        matrix=rules.distance_matrix.output.matrix,
    output:
        coordinates="results/work/umap.npz",
    log:
        "results/logs/umap.log",
    params:
        pick(
            "seed",
            "umap_neighbors",
            "embedding_dimensions",
            "embedding_min_dist",
            "map_min_dist",
            "map_clip_percent",
            "same_motion_ratio",
        ),
    run:
        run_step(rule, input, output, params, log)


rule linkage:
    input:
        matrix=rules.distance_matrix.output.matrix,
        records=RECORDS,
    output:
        tree="results/work/tree.json",
    log:
        "results/logs/linkage.log",
    params:
        pick("linkage"),
    run:
        run_step(rule, input, output, params, log)


rule describe:
    input:
        records=RECORDS,
        labels=rules.labels.output.table,
        sequences=rules.features.output.sequences,
        matrix=rules.distance_matrix.output.matrix,
        coordinates=rules.umap.output.coordinates,
        tree=rules.linkage.output.tree,
    output:
        embedding="results/embedding.json",
    log:
        "results/logs/describe.log",
    params:
        pick(settings=plan.recorded_settings, collection=plan.identity, archives=ARCHIVES),
    run:
        run_step(rule, input, output, params, log)
