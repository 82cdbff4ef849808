judge_module(trace USES explain)

file(GLOB assets CONFIGURE_DEPENDS probe/* page/*)
judge_embed(trace embedded_assets ${assets})
