#include <unwed/experiments/report.hpp>

#include "support/shell.hpp"
#include "support/testing.hpp"

namespace unwed {
namespace {

using enum RunOutcome;

RunRecord record_of(const std::string& solver, int instance, double seconds, RunOutcome outcome) {
  RunRecord record{"id", "c", {"f", "i", "box=3x3", 9}, {solver, ""}, Task::solve, 0, 10, 100};
  record.instance.id = std::to_string(instance);
  record.outcome = outcome;
  record.stats.seconds = seconds;
  return record;
}

TEST(Report, AnUnsolvedRunIsNeverAveragedInAsSolved) {
  const Shell shell;
  write_report(
      {record_of("a", 1, 1, solved), record_of("a", 2, 3, solved), record_of("a", 3, 0.01, crash),
       record_of("b", 1, 0.5, memory), record_of("b", 2, 10.2, time), record_of("b", 3, 2, solved)},
      shell.path("."));
  EXPECT_EQ(shell.out("cut -d, -f 6-8,14,17,18 tables/overall.csv"),
            "configuration,runs,solved,par2_seconds,median_seconds,median_seconds_max\n"
            "virtual best,3,3,2,2,2\na,3,2,8,3,3\nb,3,1,14,10,\n");
  // The ratios are below 0.1, below 0.3 and above 5.
  EXPECT_THAT(shell.read("tables/pairs.csv"), HasSubstr("f,solve,10,100,,,a,b,3,0,0.3,0,,1,2,0\n"));
  EXPECT_THAT(shell.read("report.html"), HasSubstr("<td>&gt; 10 s<small>"));
  EXPECT_THAT(shell.read("figures/cactus-1.pdf"), StartsWith("%PDF"));
}

TEST(Report, OtherLimitsAreKeptApartAndARenamedFamilyWhole) {
  const Shell shell;
  std::vector<RunRecord> records = {record_of("a", 1, 1, solved), record_of("a", 1, 0.1, time),
                                    record_of("b", 1, 2, solved)};
  records[1].limit_seconds = 0.1;
  records[2].instance.family = "renamed";
  write_report(records, shell.path("."));
  EXPECT_EQ(shell.out("tail -n +2 tables/overall.csv | cut -d, -f 1,3,6"),
            "renamed,0.1,a\nrenamed,10,virtual best\nrenamed,10,a\nrenamed,10,b\n");
}

TEST(Report, MixedConditionsAreFlagged) {
  const Shell shell;
  std::vector<RunRecord> records = {record_of("a", 1, 1, solved), record_of("a", 2, 1, solved)};
  EXPECT_THAT(write_report(records, shell.path(".")), ElementsAre());
  records[1].environment.version = "other";
  records[1].environment.processor = "other";
  EXPECT_THAT(write_report(records, shell.path(".")),
              ElementsAre(HasSubstr("2 processors, 2 versions of unwed")));
  EXPECT_THAT(shell.read("report.html"), HasSubstr("Mixed conditions"));
}

TEST(Report, ALaterReportRemovesOnlyItsOwnStaleFiles) {
  const Shell shell;
  shell.write("figures/mine.gp", "kept");
  write_report({record_of("a", 1, 1, solved), record_of("b", 1, 2, solved)}, shell.path("."));
  write_report({record_of("a", 1, 1, solved)}, shell.path("."));
  EXPECT_EQ(shell.out("ls figures/*.gp"),
            "figures/cactus-1.gp\nfigures/mine.gp\nfigures/survival-1.gp\n");
}

TEST(Report, NamesStayText) {
  const Shell shell;
  const std::string name = "=<script>'`touch ran`\" @x \\input{y}\n%";
  RunRecord record = record_of(name, 1, 1, solved);
  record.campaign = record.instance.family = record.environment.host = name;
  EXPECT_EQ(parse_run_record(to_json_line(record)).campaign, name);
  write_report({record, record_of("b", 1, 2, solved)}, shell.path("."));
  EXPECT_EQ(
      shell.run("grep -rl '<script' report.html figures/*.svg; grep -r '\\\\input' tables/*.tex")
          .out,
      "");
  EXPECT_EQ(shell.run("grep -rE '(^|,)\"?=' --include '*.csv' .").out, "");
  EXPECT_THAT(shell.read("figures/cactus-1.svg"), HasSubstr("`touch ran`"));
  EXPECT_THAT(shell.read("tables/overall-1.tex"), HasSubstr("=\\textless{}script"));
  EXPECT_THAT(shell.read("runs.csv"), HasSubstr(",\"'=<script>"));
  EXPECT_EQ(shell.out("find . -name ran"), "");
}

}  // namespace
}  // namespace unwed
