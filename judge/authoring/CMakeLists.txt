judge_module(authoring USES explain)

file(GLOB skeleton_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/templates/problem/*.in")
judge_embed(authoring problem_skeleton ${skeleton_files})
