// The distribution of the times, as a cactus plot and as survival curves.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "report/parts/parts.hpp"

namespace unwed {
namespace {

// A curve with more steps than a figure can show keeps about this many.
constexpr double most_steps = 200;

std::vector<double> solved_times(const Runs& runs) {
  std::vector<double> times;
  for (const Run& run : runs) {
    if (run.is_solved()) times.push_back(run.seconds.low);
  }
  std::ranges::sort(times);
  return times;
}

/// Indices from the first to the last, denser towards both ends, where the curves turn.
std::vector<std::size_t> thinned(std::size_t count) {
  std::vector<std::size_t> indices;
  const auto widest = static_cast<std::size_t>(std::ceil(static_cast<double>(count) / most_steps));
  for (std::size_t i = 0; i < count;
       i += std::clamp<std::size_t>(std::min(i, count - i) / 10, 1, widest))
    indices.push_back(i);
  return indices;
}

std::vector<Point> cactus(const Runs& runs) {
  const std::vector<double> times = solved_times(runs);
  std::vector<Point> points;
  for (const std::size_t i : thinned(times.size()))
    points.push_back({static_cast<double>(i + 1), times[i]});
  return points;
}

std::vector<Point> survival(const Runs& runs) {
  const std::vector<double> times = solved_times(runs);
  const auto share_after = [&](std::size_t solved) {
    return static_cast<double>(runs.size() - solved) / static_cast<double>(runs.size());
  };
  std::vector<Point> points;
  for (const std::size_t i : thinned(times.size())) {
    points.push_back({times[i], share_after(i)});
    points.push_back({times[i], share_after(i + 1)});
  }
  if (times.size() < runs.size())
    points.push_back({runs[0].record->limit_seconds, share_after(times.size()), true});
  return points;
}

Axis solved_axis(const Family& family) {
  Axis axis{"runs solved"};
  std::size_t most = 0;
  for (const auto& [configuration, runs] : family.runs) most = std::max(most, runs.size());
  // gnuplot would label fractions of a run.
  for (std::size_t tick = 1; most < 10 && tick <= most; ++tick)
    axis.ticks.push_back(static_cast<double>(tick));
  return axis;
}

}  // namespace

void add_distributions(const Study& study, const Family& family, Document& document) {
  Figure solved{fmt::format("cactus-{}", family.number),
                "Cactus plot",
                "How many runs were each solved within a time. Lower and further right is better.",
                Figure::Kind::steps,
                solved_axis(family),
                {"time", true, Axis::Unit::seconds},
                {},
                family.limits.seconds};
  Figure unsolved{
      fmt::format("survival-{}", family.number),
      "Survival",
      "The share of runs that are still unsolved after a time. On these scales a heavy "
      "tail is a straight line. A curve that reaches the dashed limit has unsolved runs.",
      Figure::Kind::steps,
      {"time", true, Axis::Unit::seconds},
      {"share unsolved", true},
      {},
      family.limits.seconds};
  if (family.points.size() > 1) unsolved.caption += " All points of the sweep are pooled.";
  for (const auto& [configuration, runs] : family.runs) {
    solved.series.push_back({study.configurations[configuration], configuration, cactus(runs)});
    unsolved.series.push_back({study.configurations[configuration], configuration, survival(runs)});
  }
  if (family.runs.size() > 1)
    solved.series.push_back({"virtual best", {}, cactus(family.virtual_best())});
  document.add(solved);
  document.add(unsolved);
}

}  // namespace unwed
