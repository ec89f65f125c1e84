# Takes: one clip file.
# Makes: its archive of time series, a record of its metrics, its preview motion and, on request, a CSV.


rule extract:
    input:
        rules.track_code.output,
        lambda wildcards: declarable(plan.clip(wildcards.clip).path),
    output:
        archive="results/timeseries/{clip}.npz",
        record="results/work/records/{clip}.json",
        preview="results/work/previews/{clip}.bin",
    log:
        "results/logs/extract/{clip}.log",
    params:
        lambda wildcards: pick(
            "sample_rate", "trim_rest_pose", "animation_name", "rig", **plan.extraction(wildcards.clip)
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
    params:
        pick("sample_rate"),
    run:
        run_step(rule, input, output, params, log)


rule export_csv:
    input:
        archive=rules.extract.output.archive,
    output:
        table="results/csv/{clip}.csv",
    log:
        "results/logs/export_csv/{clip}.log",
    run:
        run_step(rule, input, output, params, log)
