# The shared libarchive brings libxml2 and ICU, which would slow the start of every command. From
# the static one, where the system has it, the linker takes only what zip files need.
pkg_check_modules(libarchive REQUIRED libarchive)
add_library(zip_library INTERFACE)
target_include_directories(zip_library SYSTEM INTERFACE ${libarchive_INCLUDE_DIRS})
foreach(name archive nettle lzma zstd bz2 z)
  find_library(static_${name} lib${name}.a HINTS ${libarchive_LIBDIR})
  list(APPEND static_libraries ${static_${name}})
endforeach()
if(static_libraries MATCHES NOTFOUND)
  target_link_libraries(zip_library INTERFACE ${libarchive_LINK_LIBRARIES})
else()
  target_link_libraries(zip_library INTERFACE ${static_libraries})
  target_link_options(zip_library INTERFACE LINKER:--gc-sections)
endif()

find_library(csv_library csv REQUIRED)
pkg_check_modules(libutf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

judge_module(classroom USES practice trace
             LINKS zip_library ${csv_library} PkgConfig::libutf8proc PkgConfig::tomlplusplus)
judge_embed(classroom embedded_files "${CMAKE_CURRENT_SOURCE_DIR}/results/summary.html"
            "${PROJECT_SOURCE_DIR}/templates/gradescope/launcher.sh"
            "${PROJECT_SOURCE_DIR}/templates/gradescope/setup.sh"
            "${PROJECT_SOURCE_DIR}/templates/gradescope/run_autograder")
