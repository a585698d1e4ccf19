#include "judge/grading/score.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace judge {
namespace {

// Of a test or of a group.
struct Mark {
  std::optional<Verdict> verdict;
  double points = 0;

  bool passed() const { return verdict == Verdict::accepted; }
};

int gravity_of(Verdict verdict) {
  constexpr Verdict order[] = {Verdict::wrong_answer, Verdict::output_limit, Verdict::time_limit,
                               Verdict::memory_limit, Verdict::runtime_error};
  return static_cast<int>(std::find(order, std::end(order), verdict) - order);
}

std::optional<Verdict> verdict_of(const Group& group, const std::vector<Mark>& members) {
  const auto passed = std::ranges::count_if(members, std::mem_fn(&Mark::passed));
  if (passed == std::ssize(members) || group.needs == Group::Needs::none ||
      (passed > 0 && group.needs == Group::Needs::any)) {
    return Verdict::accepted;
  }
  std::optional<Verdict> verdict;
  for (const Mark& member : members) {
    if (member.passed() || !member.verdict) continue;
    if (!verdict || (group.worst_failure && gravity_of(*member.verdict) > gravity_of(*verdict))) {
      verdict = member.verdict;
    }
  }
  return verdict;
}

class GroupTree {
 public:
  GroupTree(const Problem& problem, const std::vector<TestMark>& tests) {
    nodes_[""].group = &top_;
    for (const Group& group : problem.groups) nodes_[group.name].group = &group;
    for (const TestMark& test : tests) {
      Node* node = &nodes_.at(test.spec->group);
      // Tests in no group, such as samples, count for the verdict alone.
      node->members.push_back({nullptr, {test.verdict, node->group == &top_ ? 0 : test.points}});
      while (node->members.size() == 1 && node->group != &top_) {
        Node* parent = &nodes_.at(node->group->parent);
        parent->members.push_back({node});
        node = parent;
      }
    }
  }

  Mark mark() { return mark_of(nodes_.at("")); }

  bool ignores(const std::string& name) const {
    const Group& group = *nodes_.at(name).group;
    return &group != &top_ && (group.is_ignored || ignores(group.parent));
  }

  /// The outermost group that a failure in this one ends; null if it does not end this one.
  const Group* ended_by_failure_in(const std::string& name) const {
    const Group* ended = nullptr;
    for (const Group* group = nodes_.at(name).group; group->stops_at_failure;) {
      ended = group;
      if (group->needs != Group::Needs::all || group->is_ignored) break;
      group = nodes_.at(group->parent).group;
    }
    return ended;
  }

 private:
  struct Node;
  struct Member {
    Node* group = nullptr;
    Mark test;
  };
  struct Node {
    const Group* group = nullptr;
    std::vector<Member> members;
    std::optional<Mark> mark;
  };

  Mark mark_of(Node& node) {
    if (node.mark) return *node.mark;
    node.mark.emplace();  // Groups that wait for each other get nothing.
    const Group& group = *node.group;
    std::vector<Mark> marks;
    for (const Member& member : node.members) {
      if (member.group != nullptr && member.group->group->is_ignored) continue;
      marks.push_back(member.group != nullptr ? mark_of(*member.group) : member.test);
      const Mark& last = marks.back();
      if (group.stops_at_failure && !last.passed() && !(group.keeps_points && last.points > 0))
        break;
    }
    std::vector<double> points;
    std::ranges::transform(marks, std::back_inserter(points), std::mem_fn(&Mark::points));
    Mark mark{verdict_of(group, marks), group.combine(points)};
    if (!mark.passed() && !group.keeps_points) mark.points = 0;
    for (const std::string& name : group.after) {
      const Mark earlier = mark_of(nodes_.at(name));
      if (!earlier.passed()) mark = {earlier.verdict, 0};
    }
    return *(node.mark = mark);
  }

  const Group top_ = {
      .points = Group::Points::sum, .stops_at_failure = false, .keeps_points = true};
  std::map<std::string, Node> nodes_;
};

}  // namespace

FinalMark final_mark(const Problem& problem, const std::vector<TestMark>& tests) {
  GroupTree tree(problem, tests);
  // With the samples alone there are no points to be had, and no group forgives a failure.
  const bool is_whole = tests.size() >= problem.tests.size();
  const auto failure = std::ranges::find_if(tests, [&](const TestMark& test) {
    return test.verdict.value_or(Verdict::accepted) != Verdict::accepted &&
           !(is_whole && tree.ignores(test.spec->group));
  });
  const Verdict first = failure == tests.end() ? Verdict::accepted : *failure->verdict;
  if (!is_whole) return {first, first == Verdict::accepted ? 100 : 0};
  const Mark mark = tree.mark();
  const double share = problem.full_points > 0 ? mark.points / problem.full_points
                       : mark.passed()         ? 1
                                               : 0;
  const int score = static_cast<int>(std::clamp(std::floor(share * 100 + 1e-6), 0.0, 100.0));
  if (!mark.passed()) return {mark.verdict.value_or(first), std::min(score, 99)};
  // A failure that a group forgives still gives its name to a result that it cost points.
  return {score == 100 ? Verdict::accepted : first, score};
}

Words lanes_of(const Problem& problem, const std::vector<TestMark>& tests) {
  const GroupTree tree(problem, tests);
  Words lanes;
  for (const TestMark& test : tests) {
    const std::string& group = test.spec->group;
    const Group* ended = tree.ended_by_failure_in(group);
    lanes.push_back(group.empty()      ? ""
                    : ended != nullptr ? "group " + ended->name
                                       : "test " + test.spec->name);
  }
  return lanes;
}

}  // namespace judge
