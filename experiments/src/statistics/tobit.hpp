// Tobin's regression for censored data: y = b·x + s·e, with e standard normal, where some y are
// known only to lie above or below a bound.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace unwed {

constexpr std::size_t most_regressors = 3;

struct TobitRow {
  std::array<double, most_regressors> x{};
  double y = 0;
  /// 0 if `y` is exact, 1 if the true value is above it, and -1 if below.
  int censoring = 0;
  /// From 0.
  std::uint32_t cluster = 0;
};

struct TobitFit {
  double intercept = 0;
  double spread = 0;
  /// One for each regressor. The errors allow for clusters, and for unequal spread.
  std::vector<double> slopes;
  std::vector<double> errors;
  double degrees_of_freedom = 0;
};

/// Regresses on the chosen columns of `x`. Nothing if the data do not determine the fit.
std::optional<TobitFit> fit_tobit(std::span<const TobitRow> rows,
                                  const std::vector<std::size_t>& columns);

}  // namespace unwed
