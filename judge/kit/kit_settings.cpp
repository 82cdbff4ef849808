#include "kit/kit_settings.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "kit/toml_fields.hpp"

namespace judge::kit {

KitSettings load_settings(const fs::path& kit_root) {
  const fs::path path = kit_root / "kit.toml";
  KitSettings settings;
  if (!fs::exists(path)) return settings;
  const toml::table table = read_toml(path, 1);
  const Fields fields(table, path, {"format", "seed", "with_public_seed", "handout"});
  if (fields.has("seed")) {
    if (!table["seed"].is_integer()) fields.fail("seed", "must be a whole number");
    settings.seed = table["seed"].value_or(public_seed);
  }
  settings.with_public_seed = fields.texts("with_public_seed");
  if (fields.has("handout")) settings.handout = fields.text("handout");
  return settings;
}

std::string text_of(const KitSettings& settings) {
  std::string text = "format = 1\n";
  if (!settings.handout.empty()) return text + "handout = " + toml_string(settings.handout) + "\n";
  text += fmt::format("# The generated cases follow from this. Keep it from students.\nseed = {}\n",
                      settings.seed);
  if (settings.with_public_seed.empty()) return text;
  std::vector<std::string> slugs = settings.with_public_seed;
  for (std::string& slug : slugs) slug = toml_string(slug);
  return text + fmt::format(
                    "# To give one of these private cases, take it out and run `judge generate`.\n"
                    "with_public_seed = [{}]\n",
                    join(slugs, ", "));
}

}  // namespace judge::kit
