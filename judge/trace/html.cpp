#include "trace/html.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "trace/embedded_assets.hpp"

namespace judge::trace {

std::string html_page(const std::string& name, const std::vector<std::string>& scripts,
                      const std::string& json) {
  std::string code = asset("page/common.js");
  for (const std::string& script : scripts) code += asset("page/" + script);
  // Only a "<" could end the data early, and the scripts put it into the page only as text.
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>{0}</title>
<style>
{1}{2}</style>
</head>
<body>
{3}<script id="data" type="application/json">{4}</script>
<script>
{5}</script>
</body>
</html>
)",
                     name, asset("page/common.css"), asset("page/" + name + ".css"),
                     asset("page/" + name + ".html"), replace_all(json, "<", "\\u003c"), code);
}

}  // namespace judge::trace
