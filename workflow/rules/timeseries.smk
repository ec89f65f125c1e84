# Takes: the clip files, each in a job of its own or, in a large collection, in batches. A file's clips stay together.
# Makes: each one's archive of time series, a record of its metrics, its preview motion and, on request, a CSV.


rule extract:
    input:
        rules.mark.output,
        lambda wildcards: declarable(plan.clip(wildcards.clip).path),
    output:
        **batches.FILES_OF_A_CLIP,
        receipt=as_is(CLIP_RECEIPT),
    log:
        "results/logs/extract/{clip}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(),
    params:
        lambda wildcards: steps.params("extract", job=plan.extraction(wildcards.clip)),
    run:
        steps.run(input, output, params, log, conda_env)


rule extract_batch:
    input:
        rules.demo.output if plan.synthetic else [],
        mark=rules.mark.output.mark,
    output:
        receipt=as_is(BATCH_RECEIPT),
    log:
        "results/logs/extract_batch/{batch}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(),
    params:
        lambda wildcards: steps.params(
            "extract_batch", jobs=[plan.extraction(key) for key in plan.batches[wildcards.batch]]
        ),
    run:
        files = [files_of(key) for key in plan.batches[wildcards.batch]]
        steps.run(input, output, params, log, conda_env, files=files, code=params[0]["code"])


rule timeseries_schema:
    input:
        rules.mark.output,
    output:
        schema="results/timeseries-schema.json",
    log:
        "results/logs/timeseries_schema.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        steps.params("timeseries_schema", "sample_rate"),
    run:
        steps.run(input, output, params, log, conda_env)


rule export_csv:
    input:
        lambda wildcards: extracted(wildcards.clip),
    output:
        table="results/csv/{clip}.csv",
    log:
        "results/logs/export_csv/{clip}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(),
    params:
        lambda wildcards: steps.params("export_csv", archive=files_of(wildcards.clip)["archive"]),
    run:
        steps.run(input, output, params, log, conda_env)
