#include "testing/browser.hpp"
#include "web/tests/served.hpp"

namespace judge::testing {
namespace {

using ::testing::IsEmpty;

class Page : public Served {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_CHROMIUM();
    browser = std::make_unique<Browser>();
  }

  void open_problem(const std::string& slug) {
    browser->open(url + "#/problem/" + slug);
    wait_for_editor();
  }

  void wait_for_editor() { ASSERT_TRUE(browser->wait_for(mirror)); }
  std::string code() { return browser->run("return " + mirror + ".getValue()"); }

  void paste(const std::string& text) {
    browser->run(mirror + ".setValue(arguments[0])", Json::array({text}));
  }

  void type_at_end(const std::string& text) {
    browser->send_keys(keys::control + ".");
    browser->send_keys(keys::control + keys::end);
    browser->send_keys(text);
  }

  bool file_becomes(const std::string& text) {
    return eventually([&] { return file_text() == text; });
  }

  /// Leaves the page with an edit of a version that is no longer the file's.
  void cause_conflict(const std::string& mine, const std::string& theirs) {
    server->signal(SIGSTOP);
    paste(mine);
    edit_outside(theirs);
    server->signal(SIGCONT);
    browser->shows(".conflict", "changed elsewhere");
  }

  const std::string mirror = "document.querySelector('.CodeMirror')?.CodeMirror";
  std::unique_ptr<Browser> browser;
};

TEST_F(Page, ALearnerFindsAProblemFailsReadsWhyFixesItAndReturns) {
  environment["JUDGE_TUTOR"] = "";
  start_server();
  browser->open(url);
  ASSERT_TRUE(browser->shows(".tally", "0 of"));
  browser->send_keys("/queens 51\n");
  ASSERT_TRUE(browser->shows(".statement", "A queen attacks"));
  browser->click(".reveal");
  ASSERT_TRUE(browser->shows(".hint", "No two queens"));

  type_at_end("oops");
  browser->send_keys(keys::control + "'");
  ASSERT_TRUE(browser->shows(".verdict", "Compile error"));
  browser->shows(".error-line", "oops");

  paste(shipped("reference/n-queens/wrong-one-diagonal.cpp"));
  EXPECT_EQ(browser->count(".error-line"), 0);
  browser->send_keys(keys::control + keys::enter);
  ASSERT_TRUE(browser->shows(".explanation", "share a diagonal"));
  EXPECT_EQ(browser->count(".extra .board td"), 4);
  EXPECT_THAT(browser->text(".cause"), HasSubstr("Read about it in the guide"));

  browser->click(".open-tree");
  browser->enter_frame(".viewer iframe");
  ASSERT_TRUE(browser->shows("body", "n = 2"));
  EXPECT_EQ(browser->run("return origin"), "null");
  browser->enter_frame("");
  ASSERT_TRUE(browser->wait_for("document.activeElement.matches('iframe')"));
  browser->send_keys(keys::escape);
  ASSERT_TRUE(browser->wait_for("!document.querySelector('.viewer')"));

  browser->click(".edit-input");
  browser->send_keys(keys::control + "a");
  browser->send_keys("4" + keys::control + "'");
  ASSERT_TRUE(browser->shows(".field.input", "n = 4"));

  const std::string right = shipped("problems/n-queens/reference.cpp");
  paste(right);
  browser->click("#submit");
  ASSERT_TRUE(browser->shows(".verdict", "Accepted"));
  browser->shows("a.next", "Next:");
  EXPECT_GT(browser->count(".mark.good"), 5);

  browser->reload();
  ASSERT_TRUE(browser->shows(".facts", "Solved"));
  EXPECT_EQ(code(), right);
  EXPECT_EQ(judge({"run", "n-queens"}).status, 0);
  EXPECT_EQ(browser->count(".hint"), 1);
  browser->click("#solutions-tab");
  browser->shows(".solutions", "Bitmasks");
  browser->send_keys(keys::left);
  ASSERT_TRUE(browser->shows(".history", "WA"));
  browser->click(".attempt:last-of-type summary");
  browser->click(".restore");
  EXPECT_TRUE(
      eventually([&] { return contains(*read_bytes(workspace / "n-queens.cpp"), "oops"); }));

  browser->click("[data-page=guide]");
  browser->shows(".guide h1", "Backtracking");
  browser->click(".brand");
  browser->shows(".tally", "1 of");
  EXPECT_THAT(browser->errors(), IsEmpty());
}

TEST_F(Page, AHandoutIsJudgedOnItsCasesAndRules) {
  save("hw.toml",
       "format = 1\ntitle = 'A'\n[[problem]]\nslug = 'subsets'\npoints = 1\nbanned = "
       "['push_back']\n");
  ASSERT_EQ(judge({"handout", "hw.toml"}).status, 0);
  ASSERT_EQ(judge({"kit", "add", "hw.zip"}).status, 0);
  start_server();
  open_problem("subsets");
  ASSERT_TRUE(browser->shows(".statement", "Marks"));
  paste(shipped("problems/subsets/reference.cpp"));
  browser->send_keys(keys::control + keys::enter);
  ASSERT_TRUE(browser->shows(".note.handout", "it uses push_back"));
  EXPECT_THAT(browser->text("body"), Not(HasSubstr("Solutions")));
}

TEST_F(Page, NoOutsideEditSecondTabReloadOrStoppedServerLosesCode) {
  edit_outside("// start");
  start_server();
  open_problem("subsets");
  type_at_end(" typed");
  ASSERT_TRUE(file_becomes("// start typed"));
  edit_outside("// outside");
  ASSERT_TRUE(browser->shows(".CodeMirror-code", "// outside"));

  cause_conflict("// mine 1", "// theirs 1");
  browser->reload();
  ASSERT_TRUE(browser->shows(".conflict", "changed elsewhere"));
  EXPECT_EQ(code(), "// mine 1");
  EXPECT_EQ(file_text(), "// theirs 1");
  browser->click(".keep-mine");
  ASSERT_TRUE(browser->shows(".save-state", "Saved"));
  EXPECT_EQ(file_text(), "// mine 1");
  cause_conflict("// mine 2", "// theirs 2");
  browser->click(".use-file");
  ASSERT_TRUE(browser->shows(".CodeMirror-code", "// theirs 2"));

  const std::string first_tab = browser->new_tab();
  open_problem("subsets");
  type_at_end(" second tab");
  ASSERT_TRUE(file_becomes("// theirs 2 second tab"));
  browser->open("about:blank");
  browser->switch_tab(first_tab);
  ASSERT_TRUE(browser->shows(".CodeMirror-code", "second tab"));

  stop_server();
  type_at_end(" offline");
  ASSERT_TRUE(browser->shows(".banner", "kept in this browser"));
  EXPECT_EQ(browser->text(".save-state"), "Not saved");
  start_server(port);
  open_problem("subsets");
  ASSERT_TRUE(file_becomes("// theirs 2 second tab offline"));

  browser->click("#reset");
  ASSERT_TRUE(file_becomes(shipped("problems/subsets/template.cpp")));
  EXPECT_THAT(history_sources(),
              ::testing::IsSupersetOf({"// start typed", "// theirs 1", "// mine 1", "// mine 2",
                                       "// theirs 2 second tab offline"}));
}

TEST_F(Page, MarkupStaysTextAndARunawayCanBeStoppedByKeyboard) {
  const std::string markup = "<img src=x id=injected>";
  const fs::path folder = use_patient_subsets();
  write_file(folder / "statement.md", markup + "\n\n[a link](javascript:void(0))\n");
  write_file(folder / "problem.toml",
             edited(*read_bytes(folder / "problem.toml"), "\"Subsets\"", dump(markup)));
  start_server();
  open_problem("subsets");
  EXPECT_EQ(browser->text(".statement h1"), markup);
  EXPECT_THAT(browser->text(".prose"), HasSubstr(markup));
  EXPECT_EQ(browser->count(".prose a"), 0);

  paste(endless_subsets);
  type_at_end(keys::escape + keys::enter);  // Escape leaves the editor for the Run button.
  ASSERT_TRUE(browser->shows(".stop", "Stop"));
  browser->send_keys(keys::tab + keys::tab + keys::tab + keys::enter);
  ASSERT_TRUE(browser->shows(".headline", "Stopped"));

  paste(subsets_with("puts(\"" + markup + "\"); throw runtime_error(\"" + markup + "\");"));
  browser->click("#run");
  ASSERT_TRUE(browser->shows(".printed", markup));
  EXPECT_THAT(browser->text(".explanation"), HasSubstr(markup));
  browser->click("#history-tab");
  browser->click(".attempt summary");
  browser->shows(".attempt pre", markup);
  EXPECT_EQ(browser->count("#injected"), 0);

  paste(shipped("problems/subsets/reference.cpp"));
  browser->click("#growth");
  browser->enter_frame(".viewer iframe");
  browser->shows("body", "2^n");
  browser->enter_frame("");
  browser->click(".viewer .close");

  const std::string background = "return getComputedStyle(document.body).backgroundColor";
  const Json light = browser->run(background);
  browser->click("#theme");
  browser->reload();
  EXPECT_NE(browser->run(background), light);
  EXPECT_THAT(browser->errors(), IsEmpty());
}

}  // namespace
}  // namespace judge::testing
