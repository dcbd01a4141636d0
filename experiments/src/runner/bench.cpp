#include "runner/bench.hpp"

#include <cstdlib>
#include <fstream>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include <unwed/encoders/reduction.hpp>
#include <unwed/internal/text.hpp>

namespace unwed {
namespace {

namespace fs = std::filesystem;

fs::path find_program(const std::string& name, const fs::path& directory) {
  const char* path = std::getenv("PATH");
  const char* stated = path ? path : "/bin:/usr/bin";
  for (const std::string_view folder : split(contains(name, '/') ? "" : stated, ':')) {
    fs::path file = directory / folder / name;
    if (std::error_code ignored;
        access(file.c_str(), X_OK) == 0 && fs::is_regular_file(file, ignored))
      return file;
  }
  throw UsageError(fmt::format("cannot run {}: there is no such program", name));
}

/// Of the program, and of any script or other file that its arguments name. A report can then tell
/// when a solver changed halfway through.
std::string program_digest(const std::vector<std::string>& command, const fs::path& directory) {
  if (command.empty()) return "";
  Digest digest;
  for (const std::string& word : command) {
    const fs::path path =
        &word == command.data() ? find_program(word, directory) : directory / word;
    if (std::error_code ignored; !fs::is_regular_file(path, ignored)) continue;
    std::ifstream file(path, std::ios::binary);
    for (std::string part; std::getline(file, part);) digest = digest.with(part);
  }
  return digest.hex().substr(0, 16);
}

}  // namespace

Bench::Bench(const Campaign& campaign, const Catalogue& catalogue, unsigned jobs)
    : campaign_(campaign),
      catalogue_(catalogue),
      plan_(campaign, catalogue),
      environment_(Environment::current(jobs)) {
  for (const Configuration& configuration : campaign.configurations)
    program_digests_.push_back(program_digest(configuration.command, campaign.folder));
}

Generator& Bench::generator_of(std::size_t slice, const GeneratedSet& source) {
  if (generator_ && generator_slice_ == slice) return *generator_;
  generator_slice_ = slice;
  return generator_.emplace(source.generator, source.shape, campaign_.seed, catalogue_.generators);
}

RunRecord Bench::blank_record(const PlannedRun& run) {
  const Slice& slice = plan_.slices()[run.slice];
  const InstanceSet& set = campaign_.instances[slice.set];
  InstanceInfo instance{slice.family,
                        "",
                        slice.shape,
                        slice.side,
                        0,
                        slice.level,
                        slice.instance_id(run.index).hex()};
  if (set.generated) {
    const Generator& generator = generator_of(run.slice, *set.generated);
    instance.name =
        fmt::format("{} {} #{}", generator.spec(), set.generated->shape.describe(), run.index);
    instance.generator = generator.spec();
    instance.generator_version = generator.version();
    instance.seed = campaign_.seed;
    instance.index = run.index;
  } else {
    instance.name = set.stored[slice.members[run.index]].name;
  }
  if (set.reduced) instance.name += " reduced";
  RunRecord record{run.id.hex(),
                   campaign_.name,
                   std::move(instance),
                   campaign_.configurations[run.configuration],
                   slice.task,
                   campaign_.seed + run.repetition,
                   campaign_.seconds,
                   campaign_.memory_mb,
                   slice.task == Task::count ? campaign_.solutions : unlimited};
  record.environment = environment_;
  record.program = program_digests_[run.configuration];
  return record;
}

Puzzle Bench::make_instance(const PlannedRun& run, const Limits& limits) {
  const Slice& slice = plan_.slices()[run.slice];
  const InstanceSet& set = campaign_.instances[slice.set];
  const Puzzle puzzle = set.generated
                            ? generator_of(run.slice, *set.generated).instance(run.index, limits)
                            : set.stored[slice.members[run.index]].puzzle;
  return set.reduced ? embed_latin_square(puzzle) : puzzle;
}

const Puzzle& Bench::instance(const PlannedRun& run, RunRecord& record, const Limits& limits) {
  if (std::exchange(made_, {run.slice, run.index}) != std::pair(run.slice, run.index)) {
    failure_.reset();
    try {
      puzzle_ = make_instance(run, limits);
      digest_ = Digest::of(puzzle_).hex();
    } catch (const LimitReached& limit) {
      failure_ = limit;
    }
  }
  if (failure_) throw LimitReached(*failure_);
  record.instance.givens = puzzle_.given_count();
  record.instance.digest = digest_;
  return puzzle_;
}

}  // namespace unwed
