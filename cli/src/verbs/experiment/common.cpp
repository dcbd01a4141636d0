#include "verbs/experiment/common.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "console.hpp"
#include "flags.hpp"

namespace unwed::cli {

Campaign campaign_of(const Arguments& arguments) {
  Campaign campaign = load_campaign(arguments.operands[0]);
  for (const std::string& reason : campaign.skipped) print_message("unwed: skipped " + reason);
  return campaign;
}

std::filesystem::path out_folder(const Arguments& arguments) {
  std::string folder = arguments.text("--out").value_or("");
  if (folder.empty()) throw UsageError("say where the results go, with --out DIR");
  return folder;
}

Flags run_jobs_flag() {
  return {{"--jobs", "N", "runs at a time (default: 1, for clean timings)"}};
}

unsigned run_jobs(const Arguments& arguments) {
  return arguments.has("--jobs") ? jobs(arguments) : 1;
}

Flags report_flags() {
  return {
      {"--cost", "NAME", "what to fit and plot: seconds (default), cpu_seconds or a counter",
       "Report"},
      {"--size", "NAME", "what it grows with: side (default), cells or blanks", "Report"},
      {"--fit-from", "SIZE", "leave smaller sizes out of the growth fits", "Report"},
      {"--baseline", "LABEL", "what the others are compared with (default: the best)", "Report"}};
}

ReportOptions report_options(const Arguments& arguments) {
  const std::vector<std::string> sizes = {"side", "cells", "blanks"};
  const auto size = std::ranges::find(sizes, arguments.choice("--size", sizes)) - sizes.begin();
  return {arguments.text("--cost").value_or("seconds"),
          static_cast<SizeMeasure>(size),
          arguments.text("--baseline").value_or(""),
          arguments.positive_real("--fit-from").value_or(0),
          {.cancel = &interrupted()}};
}

Reported report_on(const std::filesystem::path& folder, const ReportOptions& options) {
  std::vector<RunRecord> records = read_run_records(folder);
  if (records.empty()) throw UsageError(fmt::format("{} has no records of runs", folder.string()));
  mark_contradicted(records);
  for (const std::string& warning : write_report(records, folder, options))
    print_message("unwed: " + warning);
  return {std::filesystem::absolute(folder / "report.html").lexically_normal(), records.size(),
          static_cast<std::uint64_t>(
              std::ranges::count(records, RunOutcome::wrong, &RunRecord::outcome))};
}

Exit fail_for_wrong_answers() {
  print_message(
      "unwed: THE CAMPAIGN FAILED: it has a wrong or contradicted answer. Its report names the "
      "runs");
  return Exit::internal;
}

}  // namespace unwed::cli
