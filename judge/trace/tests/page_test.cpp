#include "base/text.hpp"
#include "testing/browser.hpp"
#include "trace/tests/support.hpp"

namespace judge::testing {
namespace {

using ::testing::IsEmpty;

class Pages : public JudgeTest {
 protected:
  /// Returns the page's path.
  fs::path write_page(const std::string& command, const std::string& slug,
                      const std::string& source, std::vector<std::string> more = {}) {
    more.insert(more.end(), {"--html", "page.html"});
    more.insert(more.begin(), {command, slug, save("mine.cpp", source)});
    const Finished done = judge(more);
    EXPECT_THAT(done.out, HasSubstr("Open page.html")) << done.err;
    return home / "page.html";
  }

  /// The number of nodes in the next frame.
  static int painted(Browser& browser) {
    return browser.run(
        "return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => "
        "done(tree.painted.length))))");
  }
};

TEST_F(Pages, TheTreeStepsPlaysFoldsAndZoomsInASandboxedFrame) {
  SKIP_WITHOUT_CHROMIUM();
  write_page("trace", "n-queens", shipped("problems/n-queens/reference.cpp"), {"--input", "4"});
  Browser browser;
  browser.open_file(save(
      "outer.html", "<iframe sandbox=allow-scripts src=page.html width=1200 height=640></iframe>"));
  browser.enter_frame("iframe");
  browser.shows("#totals", "17 calls, depth 5, 2 answers, 4 dead ends");
  EXPECT_EQ(painted(browser), 17);

  browser.click("#forward");
  browser.shows("#source .current", "board_[row][column] = 'Q';");
  EXPECT_EQ(browser.text("#state .board td.changed"), "Q");
  browser.send_keys(keys::right + keys::right);
  browser.shows("#call", "place(row=1)");
  browser.shows("#source .caller", "place(row + 1);");
  browser.send_keys(keys::down + keys::right);
  browser.shows("#source .current", "board_[row][column] = '.';");
  browser.send_keys(keys::left + keys::up);
  browser.shows("#position", "1 / 100");
  browser.send_keys("a");
  browser.shows("#happening", "adds an answer to boards_");
  EXPECT_EQ(browser.run("return document.querySelector('#state .board').textContent"),
            ".Q.....QQ.....Q.");

  browser.send_keys(keys::home + keys::right + keys::right + keys::right + "f");
  EXPECT_EQ(painted(browser), 14);
  browser.send_keys(keys::right);
  browser.shows("#happening", "Returns");
  browser.send_keys("f++++");
  EXPECT_LT(painted(browser), 14);
  browser.send_keys("0");
  EXPECT_EQ(painted(browser), 17);

  browser.run("byId('speed').value = 200");
  browser.send_keys(" ");
  browser.shows("#position", "100 / 100");
  browser.send_keys("b");
  EXPECT_TRUE(browser.wait_for("byId('position').textContent === '1 / 100'"));
  EXPECT_EQ(browser.run("return performance.getEntriesByType('resource').length"), 0);
  EXPECT_THAT(browser.errors(), IsEmpty());
}

TEST_F(Pages, TextStaysTextAndLargeTreesStayLight) {
  SKIP_WITHOUT_CHROMIUM();
  const std::string markup = "</script><!--<img src=x onerror=alert(1)>";
  Browser browser;
  browser.open_file(write_page("trace", "subsets",
                               subsets_with("string path; function<void(int)> go = [&](int at) { "
                                            "if (at == 1 || path == \"\\xff\") return;\n"
                                            "path += \"" +
                                            markup + "\";\ngo(1); }; go(0);")));
  browser.click("#findings button");
  browser.shows("#findings", "Missing undo");
  browser.shows("#state", markup);
  browser.shows("#source .faulty", markup);
  EXPECT_EQ(browser.count("img"), 0);

  browser.open_file(write_page("trace", "unique-paths",
                               shipped("reference/unique-paths/plain-recursion.cpp"),
                               {"--input", "10, 9"}));
  EXPECT_GT(browser.run("return nodes.count"), 100'000);
  // What a frame paints is bounded by the canvas, at any zoom.
  for (const std::string& typed :
       {std::string("0"), keys::end + "++++++", std::string("a++++++++++++")}) {
    browser.send_keys(typed);
    EXPECT_GT(painted(browser), 0);
    EXPECT_LT(painted(browser), 5000);
  }
  EXPECT_LT(browser.count("*"), 300);

  browser.open_file(write_page("trace", "subsets", subsets_with("")));
  browser.shows("#message", "has no recursion");

  browser.open_file(write_page("growth", "subsets", shipped("problems/subsets/reference.cpp")));
  browser.shows("#yours", "exponential, like 2^n");
  browser.shows("#rows", "1,024");
  EXPECT_EQ(browser.count("#plots > :first-child .yours circle"), browser.count("#rows tr"));
  EXPECT_THAT(browser.errors(), IsEmpty());
}

}  // namespace
}  // namespace judge::testing
