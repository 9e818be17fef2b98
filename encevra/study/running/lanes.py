from encevra.study.running.pool import run_pool

run_lanes = run_pool
