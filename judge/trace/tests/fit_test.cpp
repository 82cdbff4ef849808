#include "trace/fit.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "sdk/random.hpp"

namespace judge::trace {
namespace {

Fit fit_up_to(int largest, const std::function<double(double)>& cost) {
  std::vector<Sample> samples;
  for (int size = 1; size <= largest; ++size) samples.push_back({size, cost(size)});
  return fit_growth(samples);
}

TEST(Fitting, NamesEachClassAtEveryLength) {
  for (int largest = 6; largest <= 20; ++largest) {
    SCOPED_TRACE(largest);
    EXPECT_EQ(fit_up_to(largest, [](double) { return 7; }).text, "constant");
    EXPECT_EQ(fit_up_to(largest, [](double n) { return (3 * n) + 2; }).formula, "n");
    EXPECT_EQ(fit_up_to(largest, [](double n) { return (n * n) + n + 1; }).formula, "n^2");
    EXPECT_EQ(fit_up_to(largest, [](double n) { return std::pow(n, 5); }).formula, "n^5");
    EXPECT_EQ(fit_up_to(largest, [](double n) { return 5 * std::pow(2, n); }).formula, "2^n");
    EXPECT_EQ(fit_up_to(largest, [](double n) { return std::pow(3, n + 1) - 1; }).formula, "3^n");
    EXPECT_EQ(fit_up_to(largest, [](double n) { return std::tgamma(n + 1); }).formula, "n!");
  }
}

TEST(Fitting, NeverTakesAPolynomialFactorForAnotherClass) {
  for (int largest = 8; largest <= 20; ++largest) {
    for (const double power : {-1.5, -0.5, 1.0}) {
      const Fit fit =
          fit_up_to(largest, [&](double n) { return std::pow(n, power) * std::pow(4, n); });
      EXPECT_TRUE(fit.kind == Fit::Kind::exponential || fit.kind == Fit::Kind::unknown)
          << largest << " " << power << " " << fit.text;
    }
  }
}

TEST(Fitting, SaysWhenTheDataCannotTell) {
  EXPECT_EQ(fit_up_to(0, [](double n) { return n; }).kind, Fit::Kind::unknown);
  EXPECT_EQ(fit_up_to(3, [](double n) { return n; }).kind, Fit::Kind::unknown);
  EXPECT_EQ(fit_up_to(12, [](double n) { return 100 - n; }).kind, Fit::Kind::unknown);
  sdk::Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    EXPECT_EQ(fit_up_to(15, [&](double) { return random.between(1, 1000); }).kind,
              Fit::Kind::unknown);
  }
}

}  // namespace
}  // namespace judge::trace
