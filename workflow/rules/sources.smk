# Takes: nothing.
# Makes: what a build starts from: the demo collection, the downloaded one, and the labels.


# Everything depends on this mark. It lives among Snakemake's own records, since no result can be trusted without them.
rule mark:
    output:
        mark=as_is(plan.state / "mark"),
    log:
        "results/logs/mark.log",
    localrule: True
    params:
        steps.params("mark"),
    run:
        steps.run(input, output, params, log, conda_env)


rule demo:
    input:
        rules.mark.output,
    output:
        clips=list(map(str, DEMO_CLIPS.values())),
        labels=str(DEMO_LABELS),
    log:
        "results/logs/demo.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        steps.params("demo"),
    run:
        steps.run(input, output, params, log, conda_env)


# It declares no outputs, because Snakemake deletes those before a job, and they may be the user's files.
rule fetch:
    log:
        "results/logs/fetch.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        steps.params("fetch", "fetch_url", collection=FETCHABLE, folder=str(plan.folder / DATA)),
    run:
        steps.run(input, output, params, log, conda_env)


rule labels:
    input:
        rules.mark.output,
        declarable(*plan.labels),
    output:
        table="results/work/labels.json",
    log:
        "results/logs/labels.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        steps.params(
            "labels",
            "labels_encoding",
            "labels_id_column",
            sources=plan.labels,
            of_segments=segment_labels(plan.clips.values()),
            ids=[clip.id for clip in plan.clips.values()],
        ),
    run:
        steps.run(input, output, params, log, conda_env)
