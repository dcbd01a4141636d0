// The log cost is linear in the size under one law, and in the log size under the other. A fit on
// both terms contains both laws: if it needs the term that a law lacks, that law is rejected.
#include <array>
#include <cmath>
#include <set>

#include <unwed/experiments/growth.hpp>

#include "statistics/bootstrap.hpp"
#include "statistics/distributions.hpp"
#include "statistics/tobit.hpp"

namespace unwed {
namespace {

enum Column : std::uint8_t { size_column, log_column, bend_column };

constexpr double rejection_level = 0.05;
constexpr double misfit_level = 0.01;

std::optional<TobitRow> row_of(const SizedCost& entry) {
  const Bounds& cost = entry.cost.value;
  const double log_size = std::log(entry.size);
  TobitRow row{{entry.size, log_size, log_size * log_size}};
  if (cost.low > 0 && (cost.is_exact() || cost.high == unbounded)) {
    row.y = std::log(cost.low);
    row.censoring = cost.is_exact() ? 0 : 1;
  } else if (cost.low == 0 && cost.high > 0 && cost.high < unbounded) {
    row.y = std::log(cost.high);
    row.censoring = -1;
  } else {
    return std::nullopt;
  }
  return entry.size > 0 ? std::optional(row) : std::nullopt;
}

bool needs_term(const TobitFit& fit, std::size_t term, double level) {
  return std::abs(fit.slopes[term]) > t_above(level / 2, fit.degrees_of_freedom) * fit.errors[term];
}

GrowthFit growth_fit(const TobitFit& fit) {
  const double margin = t_above(0.025, fit.degrees_of_freedom) * fit.errors[0];
  return {std::exp(fit.intercept),
          fit.slopes[0],
          {fit.slopes[0] - margin, fit.slopes[0] + margin},
          fit.spread};
}

GrowthLaw judge(std::span<const TobitRow> rows) {
  const auto both = fit_tobit(rows, {size_column, log_column});
  const auto bent = fit_tobit(rows, {size_column, log_column, bend_column});
  if (!both || !bent) return GrowthLaw::undecided;
  if (needs_term(*bent, bend_column, misfit_level)) return GrowthLaw::neither;
  const bool needs_size = needs_term(*both, size_column, rejection_level);
  const bool needs_log = needs_term(*both, log_column, rejection_level);
  if (needs_size == needs_log) return needs_size ? GrowthLaw::neither : GrowthLaw::undecided;
  // A cost that bends downwards is no evidence of exponential growth.
  if (needs_size && both->slopes[size_column] < 0) return GrowthLaw::neither;
  return needs_size ? GrowthLaw::exponential : GrowthLaw::power;
}

}  // namespace

std::string_view to_string(GrowthLaw law) {
  constexpr std::array<std::string_view, 5> names = {"exponential", "power", "undecided", "neither",
                                                     "too_few_sizes"};
  return names.at(static_cast<std::size_t>(law));
}

std::optional<Growth> fit_growth(std::span<const SizedCost> costs) {
  constexpr std::size_t least_sizes = 3;
  constexpr std::size_t least_instances = 6;
  std::vector<TobitRow> rows;
  std::vector<Observation> used;
  std::set<double> sizes;
  std::set<std::uint64_t> some_instances;
  Growth growth;
  for (const SizedCost& entry : costs) {
    const auto row = row_of(entry);
    if (!row) continue;
    rows.push_back(*row);
    used.push_back(entry.cost);
    if (row->censoring != 0) {
      ++growth.censored;
      continue;
    }
    sizes.insert(entry.size);
    if (some_instances.size() < least_instances) some_instances.insert(entry.cost.cluster);
  }
  if (sizes.size() < least_sizes || some_instances.size() < least_instances) return std::nullopt;
  const Clusters clusters(used);
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i].cluster = clusters.of_observation[i];

  const auto exponential = fit_tobit(rows, {size_column});
  const auto power = fit_tobit(rows, {log_column});
  if (!exponential || !power) return std::nullopt;
  growth.power = growth_fit(*power);
  GrowthFit& fit = growth.exponential = growth_fit(*exponential);
  fit.rate = std::exp(fit.rate);
  fit.interval = {std::exp(fit.interval.low), std::exp(fit.interval.high)};
  growth.law = sizes.size() > least_sizes ? judge(rows) : GrowthLaw::too_few_sizes;
  growth.sizes = {*sizes.begin(), *sizes.rbegin()};
  growth.observations = rows.size();
  return growth;
}

}  // namespace unwed
