include: "workflow/Snakefile"


# `include` forgets the included file's default target.
rule all:
    default_target: True
    input:
        rules.atlas.input,
