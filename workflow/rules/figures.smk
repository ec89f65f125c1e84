# Takes: the finished analysis.
# Makes: what the target `figures` asks for, and the figure of any clip or pair that is asked for by its file's name.
# Once made, every build keeps them up to date.

from runtime.portraits import Portraits

portraits = Portraits(plan)

FIGURES = ("map", "faithful-map", "dendrogram", "heat-map", "key-poses", "pair", "phrases")
FORMATS = ("pdf", "svg", "png")
NAMES_AND_COLORS = ("figure_names", "figure_color_by", "label_column")
LOOK = (*NAMES_AND_COLORS, "figure_width", "figure_title")


rule plots:
    input:
        embedding=rules.release.output.embedding,
    output:
        pictures=[
            report(f"results/figures/{name}.{kind}", caption=f"../report/{name}.rst", category="Figures")
            for name in FIGURES
            for kind in FORMATS
        ],
        captions=report("results/figures/captions.txt", caption="../report/captions.rst", category="Figures"),
    log:
        "results/logs/plots.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(matrices=4),
    params:
        steps.params("plots", *LOOK),
    run:
        steps.run(input, output, params, log, conda_env)


rule portrait:
    input:
        embedding=rules.release.output.embedding,
    output:
        pictures=[f"results/figures/{{kind}}/{{name}}.{kind}" for kind in FORMATS],
        captions="results/figures/{kind}/{name}.txt",
    log:
        "results/logs/{kind}/{name}.log",
    wildcard_constraints:
        kind="poses|pairs",
        name="[^/]+",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(),
    params:
        lambda wildcards: steps.params("portrait", *LOOK, rows=portraits.rows(wildcards.kind, wildcards.name)),
    run:
        steps.run(input, output, params, log, conda_env)


rule tables:
    input:
        embedding=rules.release.output.embedding,
    output:
        distances=report("results/tables/distances.csv", caption="../report/distances.rst", category="Tables"),
        sheets=[
            report(f"results/tables/{name}.csv", caption=f"../report/{name}.rst", category="Tables")
            for name in ("neighbors", "embeddings", "metrics")
        ],
        tree=report("results/tables/tree.nwk", caption="../report/tree.rst", category="Tables"),
        annotations=[
            report(f"results/tables/itol-{name}.txt", caption="../report/itol.rst", category="Tables")
            for name in ("colors", "branches", "names")
        ],
    log:
        "results/logs/tables.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=memory(matrices=4),
    params:
        steps.params("tables", *NAMES_AND_COLORS),
    run:
        steps.run(input, output, params, log, conda_env)


rule figures:
    input:
        rules.plots.output,
        rules.tables.output,
