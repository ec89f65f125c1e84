# Takes: the clip files, each in a job of its own or, in a large collection, in batches.
# Makes: each one's archive of time series, a record of its metrics, its preview motion and, on request, a CSV.


rule extract:
    input:
        rules.track_code.output,
        lambda wildcards: declarable(plan.clip(wildcards.clip).path),
    output:
        **batches.FILES_OF_A_CLIP,
    log:
        "results/logs/extract/{clip}.log",
    threads: 1
    resources:
        mem_mb=memory(),
    params:
        lambda wildcards: pick(job=plan.extraction(wildcards.clip)),
    run:
        run_step(rule, input, output, params, log)


rule extract_batch:
    input:
        rules.demo.output if plan.synthetic else [],
        mark=rules.track_code.output.mark,
    output:
        listing=batches.LIST,
    log:
        "results/logs/extract_batch/{batch}.log",
    threads: 1
    resources:
        mem_mb=memory(),
    params:
        lambda wildcards: pick(
            clips={key: plan.extraction(key) for key in plan.batches[int(wildcards.batch)]},
            repairs=plan.repairs,
        ),
    run:
        run_step(rule, input, output, params, log)


rule timeseries_schema:
    input:
        rules.track_code.output,
    output:
        schema="results/timeseries-schema.json",
    log:
        "results/logs/timeseries_schema.log",
    localrule: True
    params:
        pick("sample_rate"),
    run:
        run_step(rule, input, output, params, log)


rule export_csv:
    input:
        lambda wildcards: extracted(wildcards.clip),
    output:
        table="results/csv/{clip}.csv",
    log:
        "results/logs/export_csv/{clip}.log",
    threads: 1
    resources:
        mem_mb=memory(),
    params:
        lambda wildcards: pick(archive=batches.files_of(wildcards.clip)["archive"]),
    run:
        run_step(rule, input, output, params, log)
