# Takes: every clip's archive.
# Makes: the PCA sequences, their DTW distances in chunks, and the distance matrix.


rule features:
    input:
        archives=ARCHIVES,
        records=RECORDS,
    output:
        method="results/work/method.json",
        model="results/work/unfinished-model.npz",
        features="results/work/features.npz",
        wide="results/work/wide-space.npz",
    log:
        "results/logs/features.log",
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.08),
    params:
        pick(*METHOD_SETTINGS),
    run:
        run_step(rule, input, output, params, log)


rule common_features:
    input:
        archives=ARCHIVES,
        records=RECORDS,
        method=rules.features.output.method,
    output:
        model="results/work/common-model.npz",
        features="results/work/common-features.npz",
    log:
        "results/logs/common_features.log",
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.08),
    params:
        pick("phase_frames", "region_weights", "mirror_invariant", "dtw_band"),
    run:
        run_step(rule, input, output, params, log)


rule dtw:
    input:
        features=rules.features.output.features,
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
        features=rules.features.output.features,
        method=rules.features.output.method,
        unfinished=rules.features.output.model,
    output:
        matrix="results/work/distance-matrix.npy",
        model="results/work/model.npz",
    log:
        "results/logs/distance_matrix.log",
    threads: 1
    resources:
        mem_mb=memory(matrices=3),
    params:
        pick("dtw_band", "duration_weight", "duration_relative"),
    run:
        run_step(rule, input, output, params, log)
