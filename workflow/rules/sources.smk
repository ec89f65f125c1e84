# Takes: nothing.
# Makes: what a build starts from: the demo collection, the downloaded one, and a mark of the code's version.


# Everything depends on this mark. It lives among Snakemake's own records because
# results cannot be trusted either once those are deleted, or once extraction has gone past them in batches.
rule track_code:
    output:
        mark=".snakemake/motion-atlas/code",
    log:
        "results/logs/track_code.log",
    localrule: True
    params:
        pick(digest=software.code_digest(), batched=bool(BATCHES)),
    run:
        run_step(rule, input, output, params, log)


rule demo:
    input:
        rules.track_code.output,
    output:
        clips=[str(clip.path) for clip in plan.demo.clips],
        labels=plan.demo.labels,
    log:
        "results/logs/demo.log",
    localrule: True
    run:
        run_step(rule, input, output, params, log)


# It declares no outputs, because Snakemake deletes those before a job, and they may be the user's files.
rule fetch:
    log:
        "results/logs/fetch.log",
    localrule: True
    params:
        pick("fetch_url"),
    run:
        run_step(rule, input, output, params, log)


rule labels:
    input:
        rules.track_code.output,
        declarable(*plan.labels),
    output:
        table="results/work/labels.json",
    log:
        "results/logs/labels.log",
    localrule: True
    params:
        pick("labels_encoding", "labels_id_column", sources=plan.labels, ids=[clip.id for clip in plan.clips.values()]),
    run:
        run_step(rule, input, output, params, log)
