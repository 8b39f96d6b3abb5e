// Package campaign keeps a GM's casters and duels in one SQLite file.
// Every change is committed before its method returns: nothing waits for exit.
package campaign

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// The reasons that a file will not open. Each leaves it untouched.
var (
	ErrNotCampaign = errors.New("this is not a Spellduel campaign")
	ErrDamaged     = errors.New("this campaign file is damaged")
	ErrTooNew      = errors.New("this campaign was saved by a newer Spellduel; update the app to open it")
)

// ErrChanged is a write that would have overwritten another window's, or a command's.
var ErrChanged = errors.New("it was changed in another window or by a command")

// Campaign is an open campaign file.
type Campaign struct {
	db   *sql.DB
	path string
	now  func() time.Time
}

// Open opens a campaign file, creating it if it is missing and migrating it if it is old.
func Open(path string) (*Campaign, error) {
	c, err := open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, explain(err))
	}
	return c, nil
}

func open(path string) (*Campaign, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errors.New("this is a folder, not a campaign file")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	db, err := connect(path)
	if err != nil {
		return nil, err
	}
	c := &Campaign{db: db, path: path, now: time.Now}
	if err := c.prepare(); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return c, nil
}

func connect(path string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", dsn(path))
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// dsn keeps SQLite's rollback journal: GMs copy and sync the one file, and a copy without its WAL would be stale.
func dsn(path string) string {
	query := url.Values{"_txlock": {"immediate"}, "_pragma": {"foreign_keys(1)", "busy_timeout(5000)", "synchronous(FULL)"}}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}
	return address.String()
}

// explain turns SQLite's verdict on a file into a GM's.
func explain(err error) error {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return err
	}
	switch failure.Code() & 0xff {
	case sqlite3.SQLITE_NOTADB:
		return ErrNotCampaign
	case sqlite3.SQLITE_CORRUPT:
		return ErrDamaged
	case sqlite3.SQLITE_CANTOPEN:
		return errors.New("the file cannot be opened; check that you may read and write it and its folder")
	case sqlite3.SQLITE_FULL:
		return errors.New("the disk is full")
	case sqlite3.SQLITE_READONLY:
		return errors.New("the campaign file is read-only, or has been moved")
	case sqlite3.SQLITE_IOERR:
		return fmt.Errorf("the disk refused; it may be full or unplugged (%w)", err)
	case sqlite3.SQLITE_BUSY:
		return errors.New("another program is keeping the campaign file busy")
	default:
		return err
	}
}

// Path is the campaign's file.
func (c *Campaign) Path() string { return c.path }

// Close lets go of the file. There is nothing left to save.
func (c *Campaign) Close() error { return c.db.Close() }
