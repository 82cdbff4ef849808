# judge_module(NAME USES modules... LINKS libraries...) makes a library of the folder NAME.
function(judge_module name)
  cmake_parse_arguments(ARG "" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  list(FILTER sources EXCLUDE REGEX "^(main\\.cpp$|tests/)")
  add_library(${name} STATIC ${sources})
  # One compilation a module reads the heavy headers once: it makes the build three times faster.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_LINKS})
  judge_tests(${name} ${ARG_LINKS})
endfunction()

# judge_tests(MODULE libraries...) makes one GoogleTest program of the module's folder tests/.
function(judge_tests module)
  file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/tests/*.cpp")
  if(NOT JUDGE_DEVELOPMENT OR NOT sources)
    return()
  endif()
  add_executable(${module}_tests ${sources})
  set_target_properties(${module}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${module}_tests PRIVATE -O0)
  target_link_libraries(${module}_tests PRIVATE ${module} testing GTest::gtest_main ${ARGN})
  add_dependencies(${module}_tests judge)
  gtest_discover_tests(${module}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endfunction()

# judge_embed(MODULE FUNCTION files...) defines judge::MODULE::FUNCTION(), which MODULE/FUNCTION.hpp
# declares, to return the files' texts.
function(judge_embed module function)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake")
  string(REPLACE ";" "|" files "${ARGN}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DROOT=${PROJECT_SOURCE_DIR}/judge"
            "-DFILES=${files}" "-DHEADER=${module}/${function}.hpp" "-DNAMESPACE=judge::${module}"
            "-DFUNCTION=${function}" -P "${script}"
    DEPENDS ${ARGN} "${script}"
    VERBATIM)
  target_sources(${module} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
