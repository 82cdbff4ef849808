#include <fcntl.h>
#include <gmock/gmock.h>

#include <random>
#include <thread>

#include "base/error.hpp"
#include "base/file_lock.hpp"
#include "base/files.hpp"
#include "base/parallel.hpp"
#include "testing/refuse_call.hpp"

namespace judge {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using ::testing::UnorderedElementsAre;
using namespace std::string_literals;

class Files : public ::testing::Test {
 protected:
  std::vector<std::string> names() const {
    std::vector<std::string> found;
    for (const fs::path& each : fs::directory_iterator(scratch.path()))
      found.push_back(each.filename());
    return found;
  }

  Scratch scratch;
  fs::path path = scratch.path() / "file";
};

TEST_F(Files, AReplacedFileKeepsItsMode) {
  for (const int mode : {0600, 0664, 0755, 0444}) {
    replace_file(path, "old");
    fs::permissions(path, static_cast<fs::perms>(mode));
    replace_file(path, "new");
    EXPECT_EQ(fs::status(path).permissions(), static_cast<fs::perms>(mode));
    EXPECT_EQ(read_bytes(path), "new");
  }
}

TEST_F(Files, ReplacedTextIsSavedAsTheOldWas) {
  for (const auto& [before, after] : {std::pair("a\n"s, "b\nc\n"s),
                                      {"a\r\n", "b\r\nc\r\n"},
                                      {"a\r", "b\rc\r"},
                                      {"\xEF\xBB\xBFz\r\n",
                                       "\xEF\xBB\xBF"
                                       "b\r\nc\r\n"},
                                      {"\xFF\xFEz\0\r\0\n\0"s,
                                       "\xFF\xFE"
                                       "b\0\r\0\n\0c\0\r\0\n\0"s},
                                      {"\xFE\xFF\0z"s, "\xFE\xFF\0b\0\n\0c\0\n"s},
                                      {"\xFF\xFEz", "b\nc\n"}}) {
    write_file(path, before);
    replace_text(path, "b\nc\n", 100);
    EXPECT_EQ(read_bytes(path), after);
  }
}

TEST_F(Files, LineEndsNeverTakeAFileOverItsLimit) {
  write_file(path, "a\r\n");
  replace_text(path, "b\nc\n", 5);
  EXPECT_EQ(read_text(path, 5), "b\nc\n");
}

TEST_F(Files, ReplacingTextFollowsALink) {
  write_file(path, "old");
  fs::create_symlink(path, scratch.path() / "link");
  replace_text(scratch.path() / "link", "new", 100);
  EXPECT_EQ(read_bytes(path), "new");
}

TEST_F(Files, WhateverTheOldBytesTheNewTextIsReadBack) {
  const std::string pieces[] = {"\n",  "a",        "\u00E9",   "\xE9",        "\r",
                                "\0"s, "\xFF\xFE", "\xFE\xFF", "\xEF\xBB\xBF"};
  std::mt19937 random(1);
  const auto made_of = [&](std::size_t kinds) {
    std::string bytes;
    for (auto left = random() % 7; left > 0; --left) bytes += pieces[random() % kinds];
    return bytes;
  };
  for (int round = 0; round < 20'000; ++round) {
    const std::string model = made_of(std::size(pieces));
    const std::string text = made_of(round % 2 == 0 ? 4 : std::size(pieces));
    ASSERT_EQ(decode_text(encode_like(model, text)), decode_text(text))
        << ::testing::PrintToString(model);
  }
}

TEST_F(Files, CreatingNeedsNeitherHardLinksNorSpecialRenames) {
  for (const bool has_links : {true, false}) {
    std::jthread([&] {
#ifdef SYS_renameat  // Elsewhere a plain rename is the same call.
      testing::refuse_call(SYS_renameat2, EINVAL);
#endif
      if (!has_links) testing::refuse_call(SYS_linkat, EPERM);
#ifdef SYS_link
      if (!has_links) testing::refuse_call(SYS_link, EPERM);
#endif
      EXPECT_TRUE(create_file(path, "first"));
      EXPECT_FALSE(create_file(path, "second"));
    }).join();
    EXPECT_EQ(read_bytes(path), "first");
    EXPECT_THAT(names(), UnorderedElementsAre("file"));
    fs::remove(path);
  }
}

TEST_F(Files, AWriteRemovesOnlyTheDraftsOfKilledWriters) {
  write_file(scratch.path() / ".judge-1-1.tmp", "killed");
  write_file(scratch.path() / "mine.tmp", "the user's");
  const Descriptor at_work = open_locked(scratch.path() / ".judge-2-1.tmp", O_EXCL, 0600);
  replace_file(path, "");
  EXPECT_THAT(names(), UnorderedElementsAre("file", "mine.tmp", ".judge-2-1.tmp"));
}

TEST_F(Files, WritersInOneFolderDoNotDisturbEachOther) {
  parallel_for(120, 6, [&](std::size_t index) {
    replace_file(path, std::string(1000, 'a' + (index % 26)));
  });
  const std::string bytes = read_bytes(path).value();
  EXPECT_EQ(bytes, std::string(1000, bytes.front()));
  EXPECT_THAT(names(), UnorderedElementsAre("file"));
}

TEST_F(Files, ALockLetsOneInAtATimeAndLeavesNoFile) {
  write_file(path, "");
  parallel_for(200, 6, [&](std::size_t /*index*/) {
    const FileLock lock(scratch.path() / "lock");
    write_file(path, read_bytes(path).value() + "x");
  });
  EXPECT_EQ(fs::file_size(path), 200);
  EXPECT_THAT(names(), UnorderedElementsAre("file"));
}

TEST_F(Files, ADriveWithoutLocksIsStillWritten) {
  std::jthread([&] {
    testing::refuse_call(SYS_flock, ENOLCK);
    const FileLock lock(scratch.path() / "lock");
    replace_file(path, "saved");
  }).join();
  EXPECT_EQ(read_bytes(path), "saved");
}

TEST_F(Files, AFileThatIsNoUsableTextIsNamedWithTheCause) {
  const auto read = [&] { read_text(path, 4); };
  EXPECT_THAT(read, ThrowsMessage<InputError>(HasSubstr("file: No such file")));
  write_file(path, "12345");
  EXPECT_THAT(read, ThrowsMessage<InputError>(HasSubstr("larger than the limit of 4 bytes")));
  write_file(path, "a\0"s);
  EXPECT_THAT(read, ThrowsMessage<InputError>(HasSubstr("binary")));
}

TEST_F(Files, HavingTooManyOpenIsNotTakenForAMissingFile) {
  std::jthread([&] {
    testing::refuse_call(SYS_openat, EMFILE);
    EXPECT_THAT([&] { read_bytes(path); }, ThrowsMessage<Fault>(HasSubstr("ulimit -n")));
    EXPECT_THAT([&] { list_folder(path); }, ThrowsMessage<Fault>(HasSubstr("ulimit -n")));
  }).join();
}

}  // namespace
}  // namespace judge
