# Takes: every clip's archive.
# Makes: the PCA sequences, their DTW distances in chunks, and the distance matrix.


rule features:
    input:
        RECEIPTS,
        archives=ARCHIVES,
        records=RECORDS,
    output:
        method="results/work/method.json",
        model="results/work/unfinished-model.npz",
        features="results/work/features.npz",
        wide="results/work/wide-space.npz",
    log:
        "results/logs/features.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.08),
    params:
        steps.params("features", *METHOD_SETTINGS),
    run:
        steps.run(input, output, params, log, conda_env)


rule common_features:
    input:
        archives=ARCHIVES,
        records=RECORDS,
    output:
        model="results/work/common-model.npz",
        features="results/work/common-features.npz",
    log:
        "results/logs/common_features.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.08),
    params:
        steps.params("common_features", "up_axis", "phase_frames", "region_weights", "mirror_invariant", "dtw_band"),
    run:
        steps.run(input, output, params, log, conda_env)


rule dtw:
    input:
        features=rules.features.output.features,
    output:
        distances="results/work/dtw/{chunk}.npy",
    log:
        "results/logs/dtw/{chunk}.log",
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=memory(matrices=1.5 / plan.chunks, per_clip=0.02),
    params:
        lambda wildcards: steps.params(
            "dtw", "dtw_band", engine=plan.engine, chunk=int(wildcards.chunk), chunks=plan.chunks
        ),
    run:
        steps.run(input, output, params, log, conda_env, threads=threads)


rule distance_matrix:
    input:
        chunks=expand("results/work/dtw/{chunk}.npy", chunk=range(plan.chunks)),
        features=rules.features.output.features,
        method=rules.features.output.method,
        unfinished=rules.features.output.model,
    output:
        matrix="results/work/distance-matrix.npy",
        model="results/work/model.npz",
    log:
        "results/logs/distance_matrix.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(matrices=1.5, per_clip=0.02),
    params:
        steps.params("distance_matrix", "dtw_band", "duration_weight", "duration_relative"),
    run:
        steps.run(input, output, params, log, conda_env)
