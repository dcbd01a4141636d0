// Solved counts, PAR-2 and quantiles: over a whole family, and at each point of its sweep.
#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include <unwed/internal/escape.hpp>
#include <unwed/internal/text.hpp>

#include "report/parts/parts.hpp"

namespace unwed {
namespace {

struct Scores {
  explicit Scores(const Runs& runs)
      : par2(mean(penalised_times_of(runs))),
        times(quantiles(times_of(runs), std::array{0.25, 0.5, 0.75, 0.9})) {}

  void add_to(Sheet& sheet) const {
    sheet.real("par2_seconds", par2.value.low).real("par2_seconds_low", par2.interval.low);
    sheet.real("par2_seconds_high", par2.interval.high);
    sheet.estimate("median_seconds", times[1]).estimate("q25_seconds", times[0]);
    sheet.estimate("q75_seconds", times[2]).estimate("q90_seconds", times[3]);
  }

  Estimate par2;
  std::vector<Estimate> times;
};

void add_outcomes(Sheet& sheet, const Runs& runs) {
  sheet.integer("runs", runs.size());
  using enum RunOutcome;
  for (const RunOutcome outcome : {solved, time, memory, crash, wrong})
    sheet.integer(to_string(outcome), count_of(runs, outcome));
}

TableCell solved_cell(const Runs& runs) {
  const std::size_t solved = count_of(runs, RunOutcome::solved);
  TableCell cell{fmt::format("{}/{}", with_commas(solved), with_commas(runs.size()))};
  for (const RunOutcome outcome :
       {RunOutcome::memory, RunOutcome::crash, RunOutcome::wrong, RunOutcome::skipped}) {
    if (const std::size_t count = count_of(runs, outcome))
      cell.details.push_back(outcomes_text({{outcome, count}}));
  }
  if (solved < runs.size())
    cell.shade = solved == 0 ? TableCell::Shade::none : TableCell::Shade::partly;
  return cell;
}

double median_counter(const Runs& runs, std::string_view name) {
  std::vector<double> values;
  for (const Run& run : runs) {
    if (const auto value = counter_of(run, name)) values.push_back(*value);
  }
  if (values.empty()) return unbounded;
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Adds the row of summary.csv, and returns the cell of the table.
TableCell summarise(const Family& family, const SweepPoint& point, std::size_t configuration,
                    Document& document) {
  const auto runs = point.runs.find(configuration);
  if (runs == point.runs.end())
    return point.cut_off.contains(configuration) ? TableCell{"", {"skipped"}} : TableCell{};
  const RunRecord& first = *runs->second[0].record;
  const Scores scores(runs->second);
  Sheet& sheet = family_row(document, "summary.csv", family);
  sheet.text("shape", point.shape).integer("side", point.side).text("level", point.level);
  sheet.text("solver", first.configuration.solver).text("encoding", first.configuration.encoding);

  add_outcomes(sheet, runs->second);
  scores.add_to(sheet);
  sheet.real("median_variables", median_counter(runs->second, "variables"));
  sheet.real("median_clauses", median_counter(runs->second, "clauses"));
  sheet.text("command", shell_words(first.configuration.command)).end_row();

  TableCell cell = solved_cell(runs->second);
  cell.details.insert(cell.details.begin(), bounds_text(scores.times[1].value, seconds_text));
  return cell;
}

}  // namespace

void add_ranking(const Study& study, const Family& family, Document& document) {
  TextTable table{
      fmt::format("overall-{}", family.number),
      "Overall",
      "PAR-2 is the mean time with twice the limit for each unsolved run. In a quantile "
      "an unsolved run counts as longer than the limit. Small print has the interval.",
      {{"configuration"}, {"solved"}, {"PAR-2"}, {"median"}, {"75%"}, {"90%"}}};
  std::multimap<double, std::vector<TableCell>> ranked;
  const auto add_row = [&](const std::string& label, const Runs& runs) {
    const Scores scores(runs);
    Sheet& sheet = family_row(document, "tables/overall.csv", family).text("configuration", label);
    add_outcomes(sheet, runs);
    scores.add_to(sheet.integer("skipped", count_of(runs, RunOutcome::skipped)));
    sheet.end_row();
    std::vector<TableCell> row = {
        {label}, solved_cell(runs), estimate_cell(scores.par2, seconds_text)};
    for (const Estimate& time : std::span(scores.times).subspan(1))
      row.push_back(estimate_cell(time, seconds_text));
    ranked.emplace(scores.par2.value.low, std::move(row));
  };
  if (family.runs.size() > 1) {
    add_row("virtual best", family.virtual_best());
    table.note += " The virtual best takes the fastest configuration on each instance and seed.";
  }
  std::set<std::size_t> run_counts;
  for (const auto& [configuration, runs] : family.runs) {
    add_row(study.configurations[configuration], runs);
    run_counts.insert(runs.size());
  }
  if (run_counts.size() > 1)
    table.note += " The configurations have not done the same runs, so the rows do not compare.";
  for (auto& [par2, row] : ranked) table.rows.push_back(std::move(row));
  document.add(table);
}

void add_breakdown(const Study& study, const Family& family, Document& document) {
  TextTable table{fmt::format("solved-{}", family.number),
                  "Solved, point by point",
                  "Runs solved, and the median time of all runs. An unsolved run ran out of time "
                  "unless the cell says otherwise.",
                  {{"configuration"}}};
  for (const SweepPoint& point : family.points) {
    table.header.push_back({board_text(point.side, point.shape)});
    if (!point.level.empty()) table.header.back().details = {point.level + " given"};
  }
  for (const auto& [configuration, runs] : family.runs) {
    std::vector<TableCell>& row = table.rows.emplace_back();
    row.push_back({study.configurations[configuration]});
    for (const SweepPoint& point : family.points)
      row.push_back(summarise(family, point, configuration, document));
  }
  // With one point this would repeat the overall table.
  if (family.points.size() > 1) document.add(table);
}

}  // namespace unwed
