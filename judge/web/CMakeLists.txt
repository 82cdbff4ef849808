judge_module(web USES practice trace LINKS PkgConfig::cpp-httplib PkgConfig::md4c-html)

find_path(CODEMIRROR_FOLDER lib/codemirror.js REQUIRED
          PATHS /usr/share/javascript/codemirror /usr/local/share/javascript/codemirror)
# In the order in which the page must load them.
set(codemirror_files
    lib/codemirror.css lib/codemirror.js mode/clike/clike.js addon/comment/comment.js
    addon/dialog/dialog.css addon/dialog/dialog.js addon/edit/closebrackets.js
    addon/edit/matchbrackets.js addon/runmode/runmode.js addon/search/searchcursor.js
    addon/search/search.js addon/selection/active-line.js)
list(TRANSFORM codemirror_files PREPEND "${CODEMIRROR_FOLDER}/")
judge_embed(web embedded_codemirror ${codemirror_files})

file(GLOB page_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/page/*.*")
judge_embed(web embedded_page ${page_files})

# A program of its own: loading cpp-httplib and OpenSSL would slow the start of every command.
add_executable(judge-serve main.cpp)
target_link_libraries(judge-serve PRIVATE web)
