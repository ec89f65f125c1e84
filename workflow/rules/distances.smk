# Takes: every clip's archive.
# Makes: the PCA sequences, their DTW distances in chunks, and the distance matrix.


rule features:
    input:
        archives=ARCHIVES,
        records=RECORDS,
    output:
        sequences="results/work/sequences.npz",
        space="results/work/space.npz",
    log:
        "results/logs/features.log",
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.08),
    params:
        pick("rig", "up_axis", recipe=RECIPE),
    run:
        run_step(rule, input, output, params, log)


rule dtw:
    input:
        sequences=rules.features.output.sequences,
    output:
        distances="results/work/dtw/{chunk}.npy",
    log:
        "results/logs/dtw/{chunk}.log",
    threads: 8
    resources:
        mem_mb=memory(matrices=1),
    params:
        lambda wildcards: pick("dtw_band", engine=plan.engine, chunk=int(wildcards.chunk), chunks=plan.chunks),
    run:
        run_step(rule, input, output, params, log, threads=threads)


rule distance_matrix:
    input:
        chunks=expand(rules.dtw.output.distances, chunk=range(plan.chunks)),
        sequences=rules.features.output.sequences,
    output:
        matrix="results/work/distance-matrix.npy",
        weight="results/work/duration-weight.json",
    log:
        "results/logs/distance_matrix.log",
    threads: 1
    resources:
        mem_mb=memory(matrices=3),
    params:
        pick("duration_weight", "duration_relative"),
    run:
        run_step(rule, input, output, params, log)
