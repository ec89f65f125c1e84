include: "workflow/Snakefile"


# `include` forgets the included file's default target.
rule all:
    input:
        rules.atlas.input,
    default_target: True
