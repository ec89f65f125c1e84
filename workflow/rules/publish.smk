# Takes: all results.
# Makes: the validation report and web/, then removes what clips that are gone left behind.


rule validate:
    input:
        archives=ARCHIVES,
        schema=rules.timeseries_schema.output.schema,
        matrix=rules.distance_matrix.output.matrix,
        embedding=rules.describe.output.embedding,
    output:
        report="results/validation.json",
    log:
        "results/logs/validate.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(matrices=2, per_clip=0.05),
    params:
        steps.params("validate"),
    run:
        steps.run(input, output, params, log, conda_env)


# What belongs together appears together, and only once it is checked. Until then a reader has the last good set.
rule release:
    input:
        rules.validate.output,
        checked=[
            rules.distance_matrix.output.matrix,
            rules.distance_matrix.output.model,
            rules.features.output.features,
            *rules.common_features.output,
            rules.moments.output.moments,
            rules.phrases.output.phrases,
            rules.describe.output.ids_and_settings,
            rules.describe.output.embedding,
        ],
    output:
        matrix="results/distance-matrix.npy",
        model="results/model.npz",
        features="results/features.npz",
        common_model="results/common-model.npz",
        common_features="results/common-features.npz",
        moments="results/moments.npy",
        phrases="results/phrases.npy",
        ids_and_settings="results/index.json",
        embedding="results/embedding.json",
    log:
        "results/logs/release.log",
    localrule: True
    params:
        steps.params("release"),
    run:
        steps.run(input, output, params, log, conda_env)


rule provenance:
    input:
        rules.release.output,
        records=RECORDS,
        method=rules.features.output.method,
    output:
        provenance=report("results/provenance.json", caption="../report/provenance.rst", category="Provenance"),
    log:
        "results/logs/provenance.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.02),
    params:
        steps.params("provenance", settings=settings, labels=plan.labels),
    run:
        steps.run(input, output, params, log, conda_env)


rule avatars:
    input:
        records=RECORDS,
        archives=ARCHIVES,
    output:
        folder=directory("results/work/avatars"),
    log:
        "results/logs/avatars.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.02),
    params:
        steps.params("avatars"),
    run:
        steps.run(input, output, params, log, conda_env)


rule guests:
    input:
        embedding=rules.release.output.embedding,
    output:
        guests="results/guests.json",
        folder=directory("results/work/guests"),
    log:
        "results/logs/guests.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.1),
    params:
        steps.params("guests", *READING_SETTINGS, place=str(plan.guest_place), takes=plan.guests),
    run:
        steps.run(input, output, params, log, conda_env, book=str(plan.state / "guests"), code=params[0]["code"])


# The listing lies among the files that it names, so that they are made again if web/data/ is deleted.
rule bundle:
    input:
        embedding=rules.release.output.embedding,
        records=RECORDS,
        previews=PREVIEWS,
        avatars=rules.avatars.output.folder,
    output:
        collection=update("web/data/collection.json"),
        summary="results/work/summary.txt",
    log:
        "results/logs/bundle.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.1),
    params:
        steps.params("bundle", "publish_originals", "publish_columns", "label_column"),
    run:
        steps.run(input, output, params, log, conda_env, code=params[0]["code"])


# `update` keeps the last good atlas through a failure. The summary is not kept, so the job runs again.
rule open_site:
    input:
        **(dict(rules.guests.output.items()) if plan.guest_place else {}),
        collection=rules.bundle.output.collection,
        collection_summary=rules.bundle.output.summary,
    output:
        atlas=update("web/data/atlas.json"),
        summary="results/summary.txt",
    log:
        "results/logs/open_site.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(per_clip=0.01),
    params:
        steps.params("open_site", unread=plan.unread_guests),
    run:
        steps.run(input, output, params, log, conda_env)


rule pages:
    input:
        rules.mark.output,
        originals=list(plan.pages),
    output:
        copies=list(plan.pages.values()),
    log:
        "results/logs/pages.log",
    localrule: True
    params:
        steps.params("pages"),
    run:
        steps.run(input, output, params, log, conda_env)


rule prune:
    input:
        rules.open_site.output.summary,
    output:
        touch(as_is(plan.state / "pruned")),
    log:
        "results/logs/prune.log",
    localrule: True
    params:
        steps.params("prune", leftovers=LEFTOVERS),
    run:
        steps.run(input, output, params, log, conda_env)
