# Takes: the finished analysis.
# Makes: what the targets `evaluate` and `tensors` ask for. Once made, every build keeps it up to date.


rule evaluate:
    input:
        embedding=rules.release.output.embedding,
    output:
        scores="results/evaluation.json",
        split="results/split.csv",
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
