#include <gmock/gmock.h>

#include "base/error.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::toolchain {
namespace {

TEST(Toolchain, ACompilerThatHangsIsAFault) {
  const Scratch scratch;
  const fs::path compiler = scratch.path() / "compiler";
  write_file(compiler, "#!/bin/sh\nsleep 600\n");
  fs::permissions(compiler, fs::perms::owner_all);
  const Settings settings{.cache_folder = scratch.path(),
                          .compiler = compiler,
                          .compile_limit = std::chrono::milliseconds(200)};
  EXPECT_THAT([&] { const Toolchain toolchain(settings); },
              ::testing::ThrowsMessage<Fault>(::testing::HasSubstr("did not finish")));
}

TEST(Toolchain, NothingBuiltByAnOlderCompilerIsUsedAfterAnUpgrade) {
  const Scratch scratch;
  const fs::path compiler = scratch.path() / "compiler";
  const auto found = [&] {
    return Toolchain({.cache_folder = scratch.path(), .compiler = compiler});
  };
  write_file(compiler, "#!/bin/sh\nexec g++ \"$@\"\n");
  fs::permissions(compiler, fs::perms::owner_all);
  const std::string before = found().identity(Flavour::checked);
  EXPECT_EQ(found().identity(Flavour::checked), before);
  write_file(compiler, "#!/bin/sh\nexec clang++-19 \"$@\"\n");
  EXPECT_TRUE(found().compiler().is_clang);
  EXPECT_NE(found().identity(Flavour::checked), before);
}

TEST(Cache, ADamagedEntryReadsAsAbsent) {
  const Scratch scratch;
  const Cache cache(scratch.path());
  cache.put("key", "some bytes");
  EXPECT_EQ(cache.get("key"), "some bytes");
  const fs::path entry = scratch.path() / "entries" / "key";
  write_file(entry, "S" + read_bytes(entry).value_or("").substr(1));
  EXPECT_EQ(cache.get("key"), std::nullopt);
}

TEST(Cache, TrimmingKeepsWhatWasUsedLast) {
  const Scratch scratch;
  const Cache cache(scratch.path());
  for (const char* key : {"old", "used"}) {
    cache.put(key, std::string(1000, 'x'));
    fs::last_write_time(scratch.path() / "entries" / key,
                        fs::file_time_type::clock::now() - std::chrono::hours(1));
  }
  cache.get("used");
  cache.trim(1500);
  EXPECT_FALSE(cache.get("old"));
  EXPECT_TRUE(cache.get("used"));
}

}  // namespace
}  // namespace judge::toolchain
