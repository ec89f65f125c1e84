# Takes: every clip's archive, and the distance matrix.
# Makes: the moments that a search runs through, the phrases that clips share, and the cuts that `segments: auto` found.


rule moments:
    input:
        archives=ARCHIVES,
        records=RECORDS,
    output:
        moments="results/work/moments.npy",
    log:
        "results/logs/moments.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.1),
    params:
        steps.params("moments", "up_axis"),
    run:
        steps.run(input, output, params, log, conda_env)


rule phrases:
    input:
        moments=rules.moments.output.moments,
        matrix=rules.distance_matrix.output.matrix,
    output:
        phrases="results/work/phrases.npy",
    log:
        "results/logs/phrases.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.05),
    params:
        steps.params("phrases"),
    run:
        steps.run(input, output, params, log, conda_env)


rule phrase_table:
    input:
        embedding="results/embedding.json",
    output:
        table=report("results/tables/shared-phrases.csv", caption="../report/shared-phrases.rst", category="Tables"),
    log:
        "results/logs/phrase_table.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.05),
    params:
        steps.params("phrase_table"),
    run:
        steps.run(input, output, params, log, conda_env)


rule cuts:
    input:
        rules.mark.output,
    output:
        table="results/cuts.csv",
    log:
        "results/logs/cuts.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        steps.params("cuts", takes={} if plan.synthetic else found_cuts(plan.place, plan.clips.values())),
    run:
        steps.run(input, output, params, log, conda_env)
