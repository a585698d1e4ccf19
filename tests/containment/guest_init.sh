#!/bin/busybox sh
# The first process of the virtual machine that scripts/checks/cgroup-v2 starts.
# shellcheck shell=dash disable=SC1091,SC2154
set -eu

# The kernel's first file system cannot be pivoted away from, so move to another.
if [ -d /new ]; then
  busybox mount -t tmpfs -o mode=755 none /new
  for entry in /*; do [ "$entry" = /new ] || busybox cp -a "$entry" /new; done
  exec busybox switch_root /new /init
fi

/usr/bin/busybox --install -s /usr/bin
. /settings
mount -t proc none /proc
mount -t sysfs none /sys
mount -t devtmpfs none /dev
ln -s /proc/self/fd/0 /dev/stdin
ln -s /proc/self/fd/1 /dev/stdout
ln -s /proc/self/fd/2 /dev/stderr
mount -t cgroup2 -o nsdelegate none /sys/fs/cgroup
echo +memory > /sys/fs/cgroup/cgroup.subtree_control
chmod 1777 /tmp
uname -sr

# Alone in a cgroup that it owns, as under systemd's Delegate=yes.
run_suite_as() {
  mkdir "/sys/fs/cgroup/$1"
  chown "$1" "/sys/fs/cgroup/$1" "/sys/fs/cgroup/$1"/cgroup.*
  (
    echo 0 > "/sys/fs/cgroup/$1/cgroup.procs"
    export HOME=/tmp JUDGE_TEST_PROGRAMS=/programs PATH=/usr/bin
    exec /usr/bin/setpriv --reuid "$1" --regid "$1" --clear-groups \
      "$suite" --gtest_color=no --gtest_filter="$filter-$2"
  )
}

failed=0
run_suite_as 0 '*/user_*:*_plain' || failed=1
run_suite_as 1000 '*/root_*:*_namespaces_plain' || failed=1
[ $failed = 1 ] || echo "Both users passed."
poweroff -f
