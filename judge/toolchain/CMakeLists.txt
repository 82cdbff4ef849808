judge_module(toolchain USES sandbox)

file(GLOB_RECURSE sdk_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/judge/sdk/*pp"
     "${PROJECT_SOURCE_DIR}/judge/runtime/*pp")
judge_embed(toolchain embedded_sdk ${sdk_files})
target_compile_definitions(toolchain PRIVATE JUDGE_CLANG="${JUDGE_CLANG}")
