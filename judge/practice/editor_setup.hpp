#pragma once

#include "base/files.hpp"

namespace judge::practice {

/// Creates the workspace, with the files that tell clangd and VS Code what a solution may assume.
/// The solution itself then needs no includes. Settings that exist are left alone; the header that
/// they name is kept up to date.
void set_up_editors(const fs::path& root);

}  // namespace judge::practice
