// Each configuration against the baseline, on the same instances and seeds.
#include <fmt/format.h>

#include <unwed/internal/text.hpp>

#include "report/parts/parts.hpp"

namespace unwed {
namespace {

// More points than this only blot the figure. Pairs come in the order of a hash, so the first of
// them are a random sample.
constexpr std::size_t most_points = 3000;

struct Comparison {
  std::vector<Observation> ratios;
  std::size_t faster = 0;
  std::size_t slower = 0;
  std::size_t neither_solved = 0;

  void add(const Run& baseline, const Run& other) {
    if (!baseline.is_solved() && !other.is_solved()) {
      ++neither_solved;
      return;
    }
    const Bounds speed = ratio(baseline.seconds, other.seconds);
    ratios.push_back({speed, other.instance});
    faster += speed.low > 1 ? 1 : 0;
    slower += speed.high < 1 ? 1 : 0;
  }
};

std::string times_text(double factor) { return number_text(factor) + "×"; }

std::string finding(const Estimate& speed) {
  if (speed.interval.low > 1) return "faster";
  return speed.interval.high < 1 ? "slower" : "no clear difference";
}

}  // namespace

void add_comparisons(const Study& study, const Family& family, Document& document) {
  if (family.runs.size() < 2) return;
  const std::size_t baseline = study.baseline_of(family);
  const std::string& name = study.configurations[baseline];
  TextTable table{fmt::format("pairs-{}", family.number),
                  "Speed against " + name,
                  "The median, over the instances and seeds that either solved, of the baseline's "
                  "time divided by this configuration's. Above 1 is faster than the baseline.",
                  {{"configuration"},
                   {"speed"},
                   {"faster on"},
                   {"slower on"},
                   {"neither solved"},
                   {"finding"}}};
  Figure figure{
      fmt::format("scatter-{}", family.number),
      "Run by run against " + name,
      "Below the diagonal is faster than the baseline. An unsolved run is drawn at its limit.",
      Figure::Kind::scatter,
      {"time of the baseline", true, Axis::Unit::seconds},
      {"time", true, Axis::Unit::seconds},
      {},
      family.limit()};
  const std::size_t most_in_series = most_points / (family.runs.size() - 1) + 1;
  bool is_sample = false;
  for (const auto& [configuration, runs] : family.runs) {
    if (configuration == baseline) continue;
    const std::string& label = study.configurations[configuration];
    Series& series = figure.series.emplace_back(Series{label, configuration});
    Comparison comparison;
    for (const auto& [theirs, ours] : paired(family.runs.at(baseline), runs)) {
      comparison.add(*theirs, *ours);
      is_sample |= series.points.size() == most_in_series;
      if (series.points.size() < most_in_series)
        series.points.push_back(
            {theirs->seconds.low, ours->seconds.low, !theirs->is_solved() || !ours->is_solved()});
    }
    if (comparison.ratios.empty()) continue;
    const Estimate speed = median(comparison.ratios);
    table.rows.push_back({{label},
                          estimate_cell(speed, times_text),
                          {with_commas(comparison.faster)},
                          {with_commas(comparison.slower)},
                          {with_commas(comparison.neither_solved)},
                          {finding(speed)}});
    Sheet& sheet = family_row(document, "tables/pairs.csv", family).text("baseline", name);
    sheet.text("configuration", label)
        .integer("pairs", comparison.ratios.size())
        .estimate("speed", speed);
    sheet.integer("faster", comparison.faster).integer("slower", comparison.slower);
    sheet.integer("neither_solved", comparison.neither_solved).end_row();
  }
  if (is_sample) figure.caption += " The points are a random sample of the runs.";
  document.add(table);
  document.add(figure);
}

}  // namespace unwed
