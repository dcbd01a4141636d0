#include "pipeline.hpp"

#include <utility>

#include "console.hpp"
#include "flags.hpp"

namespace unwed::cli {
namespace {

// Keeps a task of large boards small.
constexpr std::size_t most_cells_per_task = 200'000;

/// What the workers share. Only the one that is taking touches the inputs and the shapes.
struct Pipeline {
  Inputs inputs;
  Printer printer;
  bool json;
  bool states_shapes;
  std::optional<Shape> last_shape;
  bool has_stated_shape = false;
  bool waits_for_second = false;
  bool shows_marks = false;
  bool last_has_marks = false;
  std::size_t taken = 0;

  /// Whether a line about its shape must come before this puzzle's answer.
  bool needs_header(const Input& input) {
    if (!states_shapes || !input.error.empty()) return false;
    const bool has_marks = shows_marks && input.puzzle.has_marks();
    const bool changes_layout = std::exchange(last_has_marks, has_marks) != has_marks;
    if (!changes_layout && last_shape == input.puzzle.shape()) return false;
    last_shape = input.puzzle.shape();
    has_stated_shape |= changes_layout || !last_shape->is_implied();
    return has_stated_shape;
  }
};

class Worker final : public BatchWorker {
 public:
  Worker(Pipeline& pipeline, BatchAnswerer answerer)
      : pipeline_(pipeline), answerer_(std::move(answerer)) {}

  bool take() override {
    count_ = 0;
    std::size_t cells = 0;
    // Only a second input, or the lack of one, tells whether the first is alone.
    const bool is_start = pipeline_.taken == 0;
    while (count_ < (is_start ? 2 : size_.items()) && (is_start || cells < most_cells_per_task) &&
           !interrupted() &&
           (count_ == 0 || (is_start && pipeline_.waits_for_second) || pipeline_.inputs.ready())) {
      if (count_ == slots_.size()) slots_.emplace_back();
      Slot& slot = slots_[count_];
      if (!pipeline_.inputs.next(slot.input)) break;
      slot.input.slot = count_;
      slot.input.number = ++pipeline_.taken;
      slot.has_header = pipeline_.needs_header(slot.input);
      cells += slot.input.puzzle.givens().size();
      ++count_;
    }
    if (count_ > 0) slots_[0].input.is_alone = is_start && count_ == 1;
    return count_ > 0;
  }

  void work(Outlet& outlet) override {
    Reply reply(pipeline_.printer, &outlet);
    size_.time([&] {
      if (answerer_.prepare) prepare();
      for (std::size_t i = 0; i < count_; ++i) {
        if (interrupted()) break;
        answer(slots_[i], reply);
        reply.finish_one();
        reply.send_if_large();
      }
    });
    reply.send();
    // Later answers must not follow a gap.
    if (interrupted()) throw LimitReached(Stop::cancelled);
  }

 private:
  struct Slot {
    Input input;
    bool has_header = false;
  };

  void prepare() {
    puzzles_.clear();
    for (const Slot& slot : std::span(slots_).first(count_))
      puzzles_.push_back(slot.input.error.empty() ? &slot.input.puzzle : nullptr);
    answerer_.prepare(puzzles_);
  }

  void answer(const Slot& slot, Reply& reply) const {
    const Input& input = slot.input;
    if (!input.error.empty())
      return reply.fail(input, input.error, pipeline_.json, Exit::bad_input);
    if (slot.has_header) reply.out() += shape_comment(input.puzzle.shape());
    const auto fail = [&](const Error& error, Exit code) {
      reply.fail(input, input.place() + ": " + error.what(), pipeline_.json, code);
    };
    try {
      answerer_.answer(input, reply);
    } catch (const UsageError& error) {
      fail(error, Exit::bad_input);
    } catch (const SolverFailure& error) {
      fail(error, Exit::internal);
    } catch (const LimitReached& limit) {
      fail(limit, exit_for(limit.reason()));
    }
  }

  Pipeline& pipeline_;
  BatchAnswerer answerer_;
  std::vector<const Puzzle*> puzzles_;
  TaskSize size_;
  std::vector<Slot> slots_;
  std::size_t count_ = 0;
};

}  // namespace

Exit answer_each(const Arguments& arguments, Prints prints,
                 const std::function<Answerer()>& make_answerer) {
  return answer_in_batches(arguments, prints,
                           [&] { return BatchAnswerer{nullptr, make_answerer()}; });
}

Exit answer_in_batches(const Arguments& arguments, Prints prints,
                       const std::function<BatchAnswerer()>& make_answerer) {
  const bool json = arguments.has("--json");
  Pipeline pipeline{Inputs(arguments), Printer("puzzles"), json,
                    (prints == Prints::grids || prints == Prints::puzzles) && !json};
  pipeline.shows_marks = prints == Prints::puzzles;
  pipeline.waits_for_second = prints == Prints::files;
  run_batch(jobs(arguments), [&] { return std::make_unique<Worker>(pipeline, make_answerer()); });
  return pipeline.printer.exit_code();
}

}  // namespace unwed::cli
