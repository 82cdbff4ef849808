include(cmake/clang.cmake)
include(cmake/modules.cmake)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
foreach(library cpp-httplib libseccomp libxxhash md4c md4c-html sqlite3 tomlplusplus)
  pkg_check_modules(${library} REQUIRED IMPORTED_TARGET GLOBAL ${library})
endforeach()

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers
                    $<$<BOOL:${JUDGE_DEVELOPMENT}>:-Werror>)
# g++'s -Wshadow also objects to a constructor's parameter that is named after its member.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wshadow>)
# clang 19 blames the caller for a deprecated call inside libstdc++ 12's stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

if(JUDGE_DEVELOPMENT)
  find_package(GTest REQUIRED)
  include(GoogleTest)
  add_subdirectory(testing)
endif()

# Each module may use only those before it.
foreach(module sdk runtime base sandbox kit toolchain source frontend execution judging search explain trace tutor practice authoring classroom web cli)
  add_subdirectory(${module})
endforeach()

add_subdirectory(packaging)
if(JUDGE_DEVELOPMENT)
  add_subdirectory(bench)
  add_subdirectory(fuzz)
endif()
