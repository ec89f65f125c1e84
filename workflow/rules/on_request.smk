# Takes: the finished analysis.
# Makes: what the targets `evaluate`, `figures` and `tensors` ask for. Once made, every build keeps it up to date.


rule evaluate:
    input:
        embedding=rules.release.output.embedding,
    output:
        scores="results/evaluation.json",
        page=report("results/evaluation.html", category="Evaluation"),
    log:
        "results/logs/evaluate.log",
    threads: 1
    resources:
        mem_mb=memory(matrices=16),
    params:
        pick("label_column", "performer_column", "smallest_class"),
    run:
        run_step(rule, input, output, params, log)


rule plots:
    input:
        embedding=rules.release.output.embedding,
        matrix=rules.release.output.matrix,
    output:
        pictures=[
            report(f"results/figures/{name}.{kind}", category="Figures")
            for name in ("map", "faithful-map", "dendrogram", "heat-map")
            for kind in ("svg", "png")
        ],
    log:
        "results/logs/plots.log",
    threads: 1
    resources:
        mem_mb=memory(matrices=12),
    run:
        run_step(rule, input, output, params, log)


rule tables:
    input:
        embedding=rules.release.output.embedding,
        matrix=rules.release.output.matrix,
    output:
        distances=report("results/tables/distances.csv", category="Tables"),
        sheets=[
            report(f"results/tables/{name}.csv", category="Tables") for name in ("neighbors", "embeddings", "metrics")
        ],
        tree=report("results/tables/tree.nwk", category="Tables"),
    log:
        "results/logs/tables.log",
    threads: 1
    resources:
        mem_mb=memory(matrices=4),
    run:
        run_step(rule, input, output, params, log)


rule figures:
    input:
        rules.plots.output,
        rules.tables.output,


rule tensors:
    input:
        archives=ARCHIVES,
        records=RECORDS,
        labels=rules.labels.output.table,
    output:
        tensors="results/tensors.npz",
    log:
        "results/logs/tensors.log",
    threads: 1
    resources:
        mem_mb=memory(per_clip=1),
    params:
        pick("label_column", "up_axis", *(key for key in settings if key.startswith("tensor_"))),
    run:
        run_step(rule, input, output, params, log)
