# Takes: the finished analysis.
# Makes: what the targets `evaluate`, `figures` and `tensors` ask for. Once made, every build keeps it up to date.


rule evaluate:
    input:
        embedding=rules.release.output.embedding,
    output:
        scores="results/evaluation.json",
        page=report("results/evaluation.html", caption="../report/evaluation.rst", category="Evaluation"),
    log:
        "results/logs/evaluate.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(matrices=16),
    params:
        steps.params("evaluate", "label_column", "performer_column", "smallest_class"),
    run:
        steps.run(input, output, params, log, conda_env)


rule plots:
    input:
        embedding=rules.release.output.embedding,
        matrix=rules.release.output.matrix,
    output:
        pictures=[
            report(f"results/figures/{name}.{kind}", caption=f"../report/{name}.rst", category="Figures")
            for name in ("map", "faithful-map", "dendrogram", "heat-map")
            for kind in ("svg", "png")
        ],
    log:
        "results/logs/plots.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(matrices=12),
    params:
        steps.params("plots"),
    run:
        steps.run(input, output, params, log, conda_env)


rule tables:
    input:
        embedding=rules.release.output.embedding,
        matrix=rules.release.output.matrix,
    output:
        distances=report("results/tables/distances.csv", caption="../report/distances.rst", category="Tables"),
        sheets=[
            report(f"results/tables/{name}.csv", caption=f"../report/{name}.rst", category="Tables")
            for name in ("neighbors", "embeddings", "metrics")
        ],
        tree=report("results/tables/tree.nwk", caption="../report/tree.rst", category="Tables"),
    log:
        "results/logs/tables.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(matrices=4),
    params:
        steps.params("tables"),
    run:
        steps.run(input, output, params, log, conda_env)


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
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(per_clip=1),
    params:
        steps.params("tensors", "label_column", "up_axis", *(key for key in settings if key.startswith("tensor_"))),
    run:
        steps.run(input, output, params, log, conda_env)
