# Writes OUTPUT, a C++ file that defines NAMESPACE::FUNCTION() to return FILES (separated by |),
# named by their paths from ROOT. HEADER declares the function.
string(REPLACE "|" ";" files "${FILES}")
set(entries "")
foreach(file IN LISTS files)
  file(READ "${file}" text)
  file(RELATIVE_PATH name "${ROOT}" "${file}")
  string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"${HEADER}\"
using namespace std::string_view_literals;
std::vector<judge::EmbeddedFile> ${NAMESPACE}::${FUNCTION}() {
return {
${entries}};
}
")
