#include "runs/store.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <unwed/internal/journal.hpp>
#include <unwed/internal/locks.hpp>
#include <unwed/internal/text.hpp>

namespace unwed {
namespace {

namespace fs = std::filesystem;

/// Of two records of one run the first counts, unless it only says that the run was cut off.
bool replaces(bool new_is_cut_off, bool old_is_cut_off) {
  return old_is_cut_off && !new_is_cut_off;
}

bool contradicts(const RunRecord& a, const RunRecord& b) {
  return (a.exact && a.count < b.count) || (b.exact && b.count < a.count) ||
         (a.outcome == RunOutcome::wrong) != (b.outcome == RunOutcome::wrong);
}

}  // namespace

RunRecord parse_stored_record(std::string_view line, const Place& place) {
  try {
    return parse_run_record(line);
  } catch (const UsageError& error) {
    throw InputError(place, error.what());
  }
}

RunIndex::RunIndex(const fs::path& folder) {
  if (folder.empty()) return;
  JournalReader(folder / "runs").read([&](std::string_view line, const Place& place) {
    add(parse_stored_record(line, place));
  });
}

std::optional<std::string> RunIndex::add(const RunRecord& record) {
  const Entry entry{record.outcome, record.cut_off, static_cast<float>(record.stats.seconds)};
  const auto [known, is_new] = entries_.emplace(Digest::from_hex(record.id), entry);
  const bool was_wrong = !is_new && known->second.outcome == RunOutcome::wrong;
  if (replaces(record.cut_off, known->second.cut_off)) known->second = entry;
  if (record.outcome != RunOutcome::wrong) return add_claim(record);
  if (was_wrong) return std::nullopt;
  known->second.outcome = RunOutcome::wrong;
  has_wrong_answer_ = true;
  return fmt::format("WRONG ANSWER from {} on {}: {}", record.configuration.label(),
                     record.instance.name, record.note);
}

std::optional<std::string> RunIndex::add_claim(const RunRecord& record) {
  if (record.count == 0 && !record.exact) return std::nullopt;
  Claims& claims = claims_[Digest::from_hex(record.instance.digest)];
  const bool was_consistent = claims.least <= claims.most;
  if (record.count > claims.least) {
    claims.least = record.count;
    claims.least_by = number_of(record.configuration);
  }
  if (record.exact && record.count < claims.most) {
    claims.most = record.count;
    claims.most_by = number_of(record.configuration);
  }
  if (!was_consistent || claims.least <= claims.most) return std::nullopt;
  has_wrong_answer_ = true;
  return fmt::format("CONTRADICTION on {}: {} says that it has {}, and {} found {}",
                     record.instance.name, configurations_[claims.most_by].label(),
                     counted(claims.most, "solution"), configurations_[claims.least_by].label(),
                     with_commas(claims.least));
}

std::uint32_t RunIndex::number_of(const Configuration& configuration) {
  const std::size_t number =
      std::ranges::find(configurations_, configuration) - configurations_.begin();
  if (number == configurations_.size()) configurations_.push_back(configuration);
  return static_cast<std::uint32_t>(number);
}

const RunIndex::Entry* RunIndex::find(const Digest& id) const {
  const auto entry = entries_.find(id);
  return entry == entries_.end() ? nullptr : &entry->second;
}

std::vector<RunRecord> read_run_records(const fs::path& folder) {
  std::vector<RunRecord> records;
  std::unordered_map<Digest, std::size_t, Digest::Hash> positions;
  JournalReader(folder / "runs").read([&](std::string_view line, const Place& place) {
    RunRecord record = parse_stored_record(line, place);
    const auto [known, is_new] = positions.emplace(Digest::from_hex(record.id), records.size());
    if (!is_new && replaces(record.cut_off, records[known->second].cut_off)) {
      records[known->second] = std::move(record);
    } else if (is_new || contradicts(record, records[known->second])) {
      records.push_back(std::move(record));
    }
  });
  return records;
}

MergeCounts merge_run_records(const std::vector<fs::path>& sources, const fs::path& target) {
  for (const fs::path& source : sources) {
    if (std::error_code ignored; !fs::is_directory(source / "runs", ignored))
      throw UsageError(
          fmt::format("{} is not a campaign's folder: it has no runs/", source.string()));
  }
  make_directories(target / "runs");
  Budget budget;
  const Descriptor lock = wait_for_lock(target / "runs" / ".merge", budget);
  RunIndex index(target);
  JournalWriter writer(target / "runs");
  MergeCounts counts;
  for (const fs::path& source : sources) {
    JournalReader(source / "runs").read([&](std::string_view line, const Place& place) {
      const RunRecord record = parse_stored_record(line, place);
      const RunIndex::Entry* known = index.find(Digest::from_hex(record.id));
      const bool is_repeat = known && !replaces(record.cut_off, known->cut_off);
      if (const bool shows_fault = index.add(record).has_value(); is_repeat && !shows_fault) {
        ++counts.repeated;
        return;
      }
      // The line as it is, with any fields of a later version.
      writer.append(std::string(line) + '\n');
      ++counts.added;
    });
  }
  writer.sync();
  return counts;
}

}  // namespace unwed
