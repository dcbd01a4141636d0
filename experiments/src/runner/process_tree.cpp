#include "runner/process_tree.hpp"

#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <unwed/internal/process.hpp>
#include <unwed/internal/text.hpp>

namespace unwed {
namespace {

/// The line is `id (name) state parent ...`, and the name may hold any character.
int parent_of(const std::filesystem::path& process) {
  std::string stat;
  std::getline(std::ifstream(process / "stat"), stat, '\0');
  std::string_view rest = std::string_view(stat).substr(stat.rfind(')') + 1);
  take_word(rest);
  return parse_number<int>(take_word(rest)).value_or(0);
}

}  // namespace

void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

std::vector<int> descendants() {
  std::multimap<int, int> children;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
    if (const auto id = parse_number<int>(entry.path().filename().string()))
      children.emplace(parent_of(entry.path()), *id);
  }
  std::vector<int> found = {getpid()};
  for (std::size_t next = 0; next < found.size(); ++next) {
    const auto [first, last] = children.equal_range(found[next]);
    for (auto child = first; child != last; ++child) found.push_back(child->second);
    children.erase(first, last);
  }
  found.erase(found.begin());
  return found;
}

std::uint64_t joint_memory(const std::vector<int>& processes) {
  std::uint64_t kilobytes = 0;
  for (const int process : processes) {
    std::ifstream totals("/proc/" + std::to_string(process) + "/smaps_rollup");
    for (std::string line; std::getline(totals, line);) {
      if (line.starts_with("Pss:"))
        kilobytes += parse_number<std::uint64_t>(words_of(line).at(1)).value_or(0);
    }
  }
  return kilobytes * 1024;
}

Reaped end_descendants() {
  Reaped reaped;
  const double cpu_before = process_cpu_seconds();
  for (int ended = waitpid(-1, nullptr, WNOHANG); ended >= 0;
       ended = waitpid(-1, nullptr, WNOHANG)) {
    if (ended > 0) {
      ++reaped.processes;
      continue;
    }
    for (const int process : descendants()) kill(process, SIGKILL);
    usleep(1000);
  }
  if (reaped.processes > 0) reaped.cpu_seconds = process_cpu_seconds() - cpu_before;
  return reaped;
}

}  // namespace unwed
