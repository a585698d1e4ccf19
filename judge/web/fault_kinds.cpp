#include "judge/web/fault_kinds.hpp"

namespace judge::web {
namespace {

struct KindInWords {
  const char* kind;
  const char* en;
  const char* zh;
};

constexpr KindInWords kinds_in_words[] = {
    {"wrong-output", "A wrong answer on a small input", "程序在小数据上给出了错误的答案"},
    {"crash", "A crash on a small input", "程序在小数据上崩溃"},
    {"hang", "No end, even on a small input",
     "程序在小数据上也会超时，请检查死循环或重复搜索的状态"},
    {"endless-recursion", "Recursion without end", "递归没有尽头，请检查终止条件和已访问的状态"},
    {"too-slow", "Too slow on large inputs",
     "程序在大数据上太慢，请检查重复的计算，或改用更好的方法"},
    {"too-much-memory", "Too much memory", "内存超限，请检查过大的数组和重复保存的状态"},
    {"too-much-output", "Too much output", "输出过多，请检查循环能否在输入结束时停止"},
    {"large-only", "Wrong only on large inputs", "只在大数据上出错，常见原因是数组太小或数值溢出"},
    {"rare-case", "Wrong only in a rare case", "只在少见的情况下出错，请尝试范围内最小和最大的值"},
    {"unsteady", "Different answers to one input", "同一输入的结果时对时错，请检查未初始化的变量"},
    {"unexplained", "No cause was found", "未能找到原因"},
    {"out-of-bounds", "An index out of bounds", "下标越界"},
    {"empty-container", "Use of an empty container", "访问了空容器"},
    {"null-pointer", "A null pointer", "使用了空指针"},
    {"invalid-access", "An invalid address", "访问了无效的内存地址"},
    {"use-after-free", "Use of memory that is gone", "使用了已释放的内存"},
    {"bad-free", "Memory freed wrongly", "错误地释放了内存"},
    {"bad-size", "An impossible size", "使用了不合理的大小"},
    {"division-by-zero", "Division by zero", "除数为零"},
    {"integer-overflow", "An integer overflows", "整数溢出"},
    {"bad-shift", "A shift out of range", "移位超出范围"},
    {"missing-return", "A function returns no value", "函数缺少返回值"},
    {"failed-assertion", "A failed assertion", "断言失败"},
    {"undefined-behaviour", "Undefined behaviour", "程序有未定义行为"},
    {"exception", "An uncaught exception", "有未捕获的异常"},
    {"compile-error", "It does not compile", "程序无法通过编译"},
    {"backslash-comment", "A comment ends in a backslash", "注释以反斜杠结尾，下一行也成了注释"},
    {"full-width", "Full-width punctuation", "代码中有全角标点，请改用半角"},
    {"name-clash", "A name that the library has too", "全局名称与标准库中的名称冲突"},
};

}  // namespace

std::string words_for_kind(const std::string& kind, Tongue tongue) {
  for (const KindInWords& known : kinds_in_words) {
    if (kind == known.kind) return tongue == Tongue::chinese ? known.zh : known.en;
  }
  return replace_all(kind, "_", " ");
}

}  // namespace judge::web
