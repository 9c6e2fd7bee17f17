# Third-party packages come from the Python on the PATH: run `make test` once and activate .venv.

py_library(
    name = "library",
    srcs = glob(["tfdialog/**/*.py"]),
    data = glob(["pipelines/**"]),
    imports = ["."],
    visibility = ["//visibility:public"],
)

genrule(
    name = "cli_main",
    outs = ["cli_main.py"],
    cmd = "echo 'from tfdialog.cli.main import main; main()' > $@",
)

# Not "tfdialog": a target may not share its name with the package's folder.
py_binary(
    name = "cli",
    srcs = ["cli_main.py"],
    legacy_create_init = False,
    main = "cli_main.py",
    deps = [":library"],
)

genrule(
    name = "pytest_main",
    outs = ["pytest_main.py"],
    cmd = "echo 'import pytest; raise SystemExit(pytest.main())' > $@",
)

filegroup(
    name = "test_data",
    srcs = glob(
        [
            "README.md",
            "benchmarks/**",
            "docs/**",
            "pyproject.toml",
            "saved_models/*.config",
            "tests/**",
        ],
        exclude = ["**/*.pyc"],
    ),
)

# One target for each file of tests, such as //:tests/serving/test_server.
[
    py_test(
        name = path.removesuffix(".py"),
        size = "large",
        srcs = [
            "pytest_main.py",
            path,
        ],
        args = [path],
        data = [":test_data"],
        legacy_create_init = False,
        main = "pytest_main.py",
        deps = [":library"],
    )
    for path in glob(["tests/**/test_*.py"])
]
