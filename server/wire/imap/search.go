package imap

import (
	"fmt"
	"slices"
	"time"

	protocol "github.com/emersion/go-imap/v2"
)

// MaxUIDs is as many as one search may find.
const MaxUIDs = 1_000_000

var errNotExamined = fmt.Errorf("%w: none was examined", ErrNoFolder)

// From gives the lowest limit messages whose UID is at least uid, in ascending order.
//
// It never asks for "uid:*", which means the whole rest of the folder, and its last message even
// when that is below uid. It asks for closed ranges, which double while they come back short.
func (s *Session) From(uid uint32, limit int) ([]Head, error) {
	last, err := s.lastUID()
	if err != nil {
		return nil, err
	}
	var heads []Head
	for start, width := uint64(max(uid, 1)), uint64(min(limit, MaxUIDs)); start <= uint64(last) && len(heads) < limit; width *= 2 {
		stop := min(start+width-1, uint64(last))
		window := protocol.UIDSet{{Start: protocol.UID(start), Stop: protocol.UID(stop)}}
		uids, err := s.search(&protocol.SearchCriteria{UID: []protocol.UIDSet{window}})
		if err != nil {
			return nil, err
		}
		uids = slices.DeleteFunc(uids, func(each uint32) bool { return !window.Contains(protocol.UID(each)) })
		for len(uids) > 0 && len(heads) < limit {
			count := min(len(uids), limit-len(heads))
			found, err := s.Heads(uids[:count])
			if err != nil {
				return nil, err
			}
			heads, uids = append(heads, found...), uids[count:]
		}
		start = stop + 1
	}
	return heads, nil
}

// lastUID is zero for an empty folder.
func (s *Session) lastUID() (uint32, error) {
	if !s.examined {
		return 0, errNotExamined
	}
	// The last message may be deleted between the two questions.
	for range 3 {
		// Some servers tell of new mail only when they are asked for nothing.
		if err := s.exchange(func() error { return s.client.Noop().Wait() }); err != nil {
			return 0, worded(err)
		}
		folder := s.client.Mailbox()
		if folder == nil {
			break
		}
		if folder.NumMessages == 0 {
			return 0, nil
		}
		uids, err := s.search(&protocol.SearchCriteria{SeqNum: []protocol.SeqSet{protocol.SeqSetNum(folder.NumMessages)}})
		if err != nil {
			return 0, err
		}
		if len(uids) > 0 {
			return slices.Max(uids), nil
		}
	}
	return 0, unreachable("it does not name the folder's last message")
}

// Since gives the UIDs of the messages that arrived at or after t, in ascending order. Servers
// know the time of arrival to the second.
func (s *Session) Since(t time.Time) ([]uint32, error) {
	// A search goes by the day in a zone that we do not know, so the days around t need a closer look.
	const day = 24 * time.Hour
	first, certain := t.UTC().Add(-day), t.UTC().Add(2*day)
	if first.Unix() < 0 {
		return s.search(&protocol.SearchCriteria{})
	}
	uids, err := s.search(&protocol.SearchCriteria{Since: first})
	if err != nil || len(uids) == 0 {
		return nil, err
	}
	doubtful, err := s.search(&protocol.SearchCriteria{Since: first, Before: certain})
	if err != nil {
		return nil, err
	}
	early := map[uint32]bool{}
	for batch := range slices.Chunk(doubtful, datesAtOnce) {
		heads, err := s.arrivals(batch)
		if err != nil {
			return nil, err
		}
		for _, head := range heads {
			early[head.UID] = head.Received.Before(t)
		}
	}
	return slices.DeleteFunc(uids, func(uid uint32) bool { return early[uid] }), nil
}

func (s *Session) search(criteria *protocol.SearchCriteria) ([]uint32, error) {
	if !s.examined {
		return nil, errNotExamined
	}
	var data *protocol.SearchData
	if err := s.exchange(func() (err error) {
		data, err = s.client.UIDSearch(criteria, nil).Wait()
		return err
	}); err != nil {
		return nil, worded(err)
	}
	var uids []uint32
	ranges, _ := data.All.(protocol.UIDSet)
	for _, each := range ranges {
		// A few bytes can name billions of numbers.
		for uid := uint64(max(each.Start, 1)); uid <= uint64(each.Stop); uid++ {
			if uids = append(uids, uint32(uid)); len(uids) > MaxUIDs {
				return nil, unreachable("its answer is too large")
			}
		}
	}
	return uids, nil
}
