judge_module(tutor USES trace)

file(GLOB assets CONFIGURE_DEPENDS probe/*)
judge_embed(tutor embedded_probes ${assets})
